date: "02/01/2006"
solution: "Solution : {line}"
wrote:
  one: "{n} problème écrit dans {where}."
  other: "{n} problèmes écrits dans {where}."
left-out: "Laissés de côté : {n}."
nothing: rien n’a été écrit, faute de problème à exporter
not-exported: "{item} n’est pas exporté :"
timed-out: --timeout a interrompu le travail sur ce problème
warning: "attention : {warning}"
no-folder: "impossible d’écrire {path} : le dossier {folder} n’existe pas"
not-folder: "impossible d’écrire des images dans {path} : ce n’est pas un dossier"
not-ordinary: "impossible d’écrire {path} : ce nom existe, et n’est pas celui d’un fichier ordinaire"
not-ours: "impossible d’écrire {path} : ce fichier existe, et n’est pas tel qu’export l’aurait écrit. Choisissez un autre nom, ou ajoutez --force pour le remplacer"
too-many-turns: ses façons de gagner mènent à plus de {n} positions, ce qui est trop pour une page web
right-to-left: "{text} se lit de droite à gauche, et sortirait à l’envers dans un PDF ou un PNG. Changez ce texte, ou exportez en html ou en svg"
font-lacks: "{text} contient des caractères absents de la police, remplacés par un point d’interrogation : {characters}"
text:
  title: le titre {whose}
  author: le nom de l’auteur {whose}
  introduction: l’introduction {whose}
of:
  book: du livre
  chapter: du chapitre qui s’ouvre au problème {n}
  puzzle: du problème {n} ({input})
