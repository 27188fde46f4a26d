cannot-write: "impossible d’écrire {path} : {cause}"
irregular: il existe, et ce n’est pas un fichier ordinaire
busy: "une autre commande y écrit : attendez qu’elle se termine"
full: un recueil contient au plus {most} problèmes
too-many: "il y a plus de {most} entrées, et {cause} : triez d’abord les problèmes corrects avec check"
shipped: "{folder} est un recueil fourni, qu’on ne peut pas modifier : copiez-le avec pack build --keep-order --out DOSSIER {folder}"
absent: "impossible d’ouvrir le recueil {folder} : ce dossier n’existe pas"
a-file: "{folder} est un fichier, alors qu’un recueil est un dossier"
no-pack: "{folder} n’est pas un recueil : il n’a ni pack.yaml ni fichier de problème"
file-name: "pack.yaml ne peut pas citer {path}, dont le nom n’est pas en UTF-8 : renommez-le"
not-yaml: "{path} n’est pas un fichier YAML et n’est donc pas modifié : changez-le à la main"
together: "{path} contient plusieurs problèmes, qui vont ensemble : nommez le fichier, ou donnez à chacun le sien avec pack build"
no-puzzle:
  one: "{folder} n’a pas de problème « {word} » : il contient {n} problème ; donnez un numéro ou un identifiant de pack list, ou un nom de fichier"
  other: "{folder} n’a pas de problème « {word} » : il contient {n} problèmes ; donnez un numéro ou un identifiant de pack list, ou un nom de fichier"
not-one: "« {word} » désigne {count} problèmes : nommez-en un qui a son propre fichier, comme lui en donne pack build"
no-chapter: "{folder} n’a pas de chapitre « {word} » : il a {titles}"
no-chapters: "{folder} n’a pas de chapitre « {word} » : il n’en a aucun"
two-chapters: "{folder} a deux chapitres « {word} » : désignez l’un par son numéro, et renommez-le avec pack set"
title-taken: un autre chapitre porte déjà le titre « {word} »
untitled: "un chapitre a besoin d’un titre : pour le supprimer, utilisez pack remove --chapter"
first-taken: le chapitre « {word} » commence déjà par ce problème
no-place: "il n’y a pas de place {place} dans {folder} : la dernière est {last}"
place-elsewhere: la place {place} n’est pas dans le chapitre « {word} »
place-inside: la place {place} tombe dans un fichier qui contient plusieurs problèmes
none-removed: "{folder} n’a aucun problème ni chapitre retiré à rétablir"
not-removed: "{folder} ne contient pas de fichier ni de chapitre retiré « {word} »"
held-again: "{path} n’est pas rétabli, car le recueil contient de nouveau ce problème"
titled-again: "le chapitre « {word} » n’est pas rétabli, car un autre porte son titre : renommez celui-ci avec pack set"
chapter-back: "« {word} » est rétabli, comme chapitre {chapter}"
kept-chapter: "Le titre et l’introduction du chapitre sont gardés dans {folder}. Pour les rétablir : {command}"
other-files: "{folder} n’est pas un recueil, et contient d’autres fichiers, comme « {file} » : choisissez un dossier neuf ou vide"
another: "{folder} contient un autre recueil ({option} : {there} au lieu de {here}) : choisissez un autre --out, ou répétez sa commande pour le reprendre"
unset: rien
keeps-words: "{folder} garde son titre, son auteur et son introduction : changez-les avec pack set"
spoilt: "{path} ne contient plus son problème tel qu’il a été prouvé : sortez-le du dossier, et il sera écrit de nouveau"
unlisted: "{path} reste dans le dossier, mais ne figure plus dans la liste : pack add l’y remet"
chapters-dropped: "les chapitres ne sont pas gardés quand on réunit plusieurs entrées : partez d’un seul recueil, et ajoutez les autres avec pack add"
unwritten: aucun recueil n’a été écrit, car tous les problèmes ont été écartés.
unchanged: "{folder} reste tel qu’il était."
short: --count en demande {count}, mais les entrées n’en donnent que {taken}
holds:
  one: "{folder} contient {n} problème."
  other: "{folder} contient {n} problèmes."
holds-but:
  one: "{folder} contient {n} problème ; écartés : {left}."
  other: "{folder} contient {n} problèmes ; écartés : {left}."
changed: "{name} : {change}"
removed: retiré ({position})
removed-file: retiré
kept:
  one: "Son fichier est gardé dans {folder}. Pour le rétablir : {command}"
  other: "Leurs fichiers sont gardés dans {folder}. Pour les rétablir : {command}"
now: désormais numéro {number}
now-in: "désormais numéro {number}, au chapitre {chapter} : {title}"
entry:
  win: gain en {n}
  save: parade en {n}
  difficulty: difficulté {n}
  sat: prouvé par SAT
  search: prouvé par recherche
left-out:
  unknown: "{name} : écarté, car indécis : {why}"
  unsound: "{name} : écarté, car incorrect : {why}"
  duplicate: "{name} : écarté, car en double : {why}"
  alike: "{name} : écarté, car trop proche : {why}"
  removed: "{name} : écarté, car retiré : {why}"
why:
  timeout: --timeout a expiré avant sa preuve
  flaw: "{kind} ({reason})"
  flaws: "{first} ; {next}"
  alike: il ressemble trop à un problème précédent
  removed: il a été ôté du recueil, et pack add ou pack restore l’y remet
filter:
  no-puzzle: "{name} est ignoré, car sa résolution ne donne aucun problème à filtrer"
  timeout: "{name} est ignoré, car --timeout a expiré avant que les filtres aient pu le juger"
  none: aucun problème ne passe les filtres
  short:
    one: --count en demande {count}, mais les filtres laissent {n} problème
    other: --count en demande {count}, mais les filtres laissent {n} problèmes
list:
  packs: "recueil          problèmes  titre"
  columns: "#    id            règle    phase        N         unicité  difficulté  thèmes"
  layout: "%-4d %s  %-7s  %-11s  %-8s  %-7s  %-10s  %s"
  simple: simple
  advanced: avancée
  placing: pose
  moving: déplacement
  save: parade {n}
  title: « {title} »
  pack: "Recueil : {title}"
  no-pack: Hors recueil
  chapter: "Chapitre {chapter} : {title}"
  by-n: "par N :"
  by-save: "parades par N :"
  by-difficulty: "par difficulté :"
  by-theme: "par thème :"
