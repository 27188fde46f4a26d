keys: 'un fichier pack.yaml contient des clés, comme title (le titre) et puzzles (la liste des fichiers)'
too-large: "le fichier dépasse la limite de 1 Mo : divisez le recueil"
truth: "{text} n’est ni true ni false"
options: des noms suivis de valeurs sont attendus
outside: "{file} n’est pas un fichier du dossier du recueil : écrivez un nom comme premier.yaml"
twice: "{file} figure deux fois dans la liste : n’en gardez qu’une"
two-files: "le dossier a deux fichiers de recueil : ne gardez que pack.yaml"
irregular: ce n’est pas un fichier ordinaire
chapters: une liste est attendue, avec un titre (title) et un premier fichier (first) dans chaque élément
chapter-keys: un chapitre a besoin d’un titre (title) et du fichier par lequel il commence (first)
chapter-unlisted: le chapitre {title} commence par {file}, qui ne figure pas dans la liste puzzles
chapter-order: "le chapitre {title} ne commence pas après le précédent : rangez les chapitres dans l’ordre de leurs problèmes"
languages: une langue est attendue, avec ses textes en dessous, décalés par des espaces
translated-user-key: "une traduction ne prend pas de clé x- : placez-la à côté du titre traduit"
unwritable: "le fichier serait illisible une fois écrit : {cause}"
several: il contient plusieurs problèmes
guessed: "il n’est pas en UTF-8, et l’écrire pourrait abîmer ses lettres : enregistrez-le en UTF-8, puis répétez la commande"
tangled: "tel qu’il est écrit, la modification toucherait aussi d’autres valeurs : faites-la à la main"
