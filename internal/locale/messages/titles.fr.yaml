shipped:
  starter: Premiers pas
  simple-placing: "Règle simple : poser les tuiles"
  simple-moving: "Règle simple : déplacer les tuiles"
  simple-deep: "Règle simple : gains en six coups"
  clearance: "Règle simple : faire de la place"
  advanced-placing: "Règle avancée : poser les tuiles"
  advanced-moving: "Règle avancée : déplacer et faire pivoter"
  advanced-deep: "Règle avancée : gains en quatre coups"
  zugzwang: "Règle avancée : quand jouer fait perdre"
generated:
  win:
    one: Gain en {range} coup
    other: Gain en {range} coups
  save:
    one: Parade en {range} coup
    other: Parade en {range} coups
  simple: règle simple
  advanced: règle avancée
  placing: phase de pose
  moving: phase de déplacement
  chosen: Problèmes choisis
