blue: "Bleu"
green: "Vert"
