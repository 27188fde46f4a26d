needs-script: L’atelier a besoin de JavaScript.
trouble:
  heading: Cette page ne peut pas s’afficher
  why: "La raison : {detail}."
  back: Revenir à l’atelier
save: Enregistrer
section:
  setup: Analyser
  play: Jouer
  pack: Recueil
  puzzles: Problèmes
rules: Règles du jeu
close: Fermer
undo: Annuler
any: Au choix
more: Autres options
progress: Avancement
cancel: Arrêter
stop: Arrêter
again: Réessayer
cancelled: Recherche arrêtée.
other-faces: Autres faces
to-move: "{player} a le trait."
and-more: "{moves} et {n} autres"
depth:
  one: "Horizon : {n} coup"
  other: "Horizon : {n} coups"
error:
  busy: L’atelier est occupé par d’autres calculs. Réessayez dans un instant.
  timeout: Le temps imparti est écoulé. Demandez moins de coups.
  stopped: L’atelier a été arrêté. Relancez fivefive serve, puis réessayez.
  offline: L’atelier ne répond pas. Relancez fivefive serve, puis réessayez.
  short: Ces options ne donnent plus de problèmes. Élargissez-les, puis relancez.
  finished: "Cette partie est finie : il n’y a rien à résoudre."
  refused: "Impossible de s’en servir : {detail}."
  no-key: Le recueil demande sa clé. Ouvrez l’adresse entière qu’a affichée fivefive serve.
  too-large: C’est trop volumineux pour être ouvert ici. Choisissez un fichier plus petit, ou passez par la ligne de commande.
  line: "ligne {n} :"
field:
  variant: Règle
  to_move: Au trait
  lone_tile: Une tuile qu’un coup laisse seule est ramenée
  tiles: "Les tuiles de chaque joueur : combien de chaque face"
  position: La position en toutes lettres
  max: Jusqu’où cherche le solveur
  puzzle-title: Titre du problème
  unique: Unicité
  key: Clé à garder
  level: Adversaire
  you: Votre couleur
  first: Qui commence
  phase: Phase
  goal: But
  depth: Nombre de coups
  difficulty: Difficulté
  count: Combien
  theme: Thème
  seed: Graine, pour retrouver les mêmes problèmes
  title: Titre du recueil
  author: Auteur
  paper: Papier du livret
  per_page: Problèmes par page
faces:
  text: Les faces en toutes lettres
  standard: C’est le jeu standard.
  unusual: Ce n’est pas le jeu standard.
  wrong: Cela en fait {n}, mais il en faut neuf.
choice:
  lone_tile:
    now: Aussitôt (coups doubles)
    next-turn: Au prochain tour de son joueur
  phase:
    any: Au choix
    placing: Pose
    moving: Déplacement
  goal:
    win: Gagner
    save: Ne pas perdre
  unique:
    key: Clé unique
    line: Ligne unique
    strict: Stricte
  paper:
    a4: A4
    letter: US Letter
home:
  heading: Cinq à la suite, sans plateau
  game: >-
    Le 5/5 est un jeu de tuiles pour deux. Bleu et Vert ont neuf tuiles chacun. Ils les posent côte à côte, puis
    les déplacent, jusqu’à ce que l’un d’eux en aligne cinq. Ici, vous pouvez résoudre toute position, jouer et
    créer des problèmes.
  example: Voir une position résolue
  caption: Vert complète une ligne.
  puzzles:
    heading: Résoudre des problèmes
    text: Vous découvrez le jeu ? Le cours enseigne une idée à la fois.
  setup:
    heading: Analyser une position
    text: Reproduisez les tuiles de votre table, et voyez qui gagne et ce que vaut chaque coup.
  play:
    heading: Jouer et revoir une partie
    text: Affrontez l’ordinateur ou un ami, puis voyez où la partie s’est perdue.
  pack:
    heading: Créer un recueil
    text: Générez des problèmes prouvés, et tirez-en un livret ou une page web.
open:
  read: Ouvrir
  browse: Choisir un fichier…
  several:
    one: Il y en a {n}. Choisissez-la pour l’ouvrir.
    other: Il y en a {n}. Choisissez celle à ouvrir.
  faults:
    one: "{n} autre est illisible : {detail}."
    other: "{n} autres sont illisibles. La première : {detail}."
  position:
    heading: Ouvrir une position
    label: Une position sur une ligne, un diagramme ou un fichier de problème
    example: simple:g://2G1B/2GBGB/3GB
    help: Collez le texte et appuyez sur Ouvrir, ou choisissez un fichier.
  game:
    heading: Revoir une partie
    label: Les coups, dans l’ordre
    example: 1. d4 e5 2. e4 f4 3. c4 …
    help: Collez les coups et appuyez sur Ouvrir, ou choisissez un fichier. Bleu est censé commencer.
setup:
  to-move: "{player} au trait"
  solve: Résoudre
  complete: Compléter
  remove: Retirer
  centre: Centrer
  open: Coller ou ouvrir…
  example: Exemple
  clear: Vider
  keys: "Clavier : B et V prennent une tuile, les flèches et Entrée la posent, T la fait pivoter, Suppr la retire."
  empty: La table est vide.
  ready: Prêt à résoudre, {player} au trait.
  finished: "Cinq tuiles sont alignées : la partie est finie."
  colour:
    blue: bleue
    green: verte
  prompt:
    lay: Choisissez une case pour une tuile {colour}, ou changez de main.
    lay-or-turn: Choisissez une case pour y poser la tuile, ou faites-la pivoter.
    move: Choisissez une case pour y déplacer la tuile, ou retirez-la.
    move-or-turn: Choisissez sa nouvelle case, ou bien Pivoter ou Retirer.
    centre: Au bord ? Centrer fait de la place.
    pick: Prenez une tuile pour la changer.
    pick-from-hand: Prenez une tuile dans une main, puis choisissez une case.
  fault:
    turn: "{player} a posé moins de tuiles : c’est donc son tour. Changez le joueur au trait, ou les tuiles."
    counts: "Bleu en a posé {blue} et Vert {green} : l’écart est d’une tuile au plus."
    apart: Pendant la pose, il faut un seul groupe. En rouge, les tuiles à l’écart.
    faces: Les tuiles en rouge ne sont pas parmi les neuf de leur joueur.
    tile-set: Chaque joueur a neuf faces. Corrigez-les dans Autres options.
    rest: "Ce n’est pas une position : {detail}."
step:
  first: Retour au début
  previous: Coup précédent
  next: Coup suivant
  last: Aller à la fin
  moves: Coups
value:
  win: gagne en {n}
  loss: perd en {n}
  open: laisse le jeu ouvert, à l’horizon de {n}
  unknown: reste indécis
legend:
  win: gagne en {n}
  loss: perd en {n}
  open: ouvert en {n}
outlook:
  win: "{player} gagne en {n}."
  loss: "{player} perd en {n}, quoi qu’il joue."
  open: Nul ne force le gain en {n}.
  unknown: La position reste indécise.
level:
  none: Démoli.
  key: Clé unique.
  line: Ligne unique.
  strict: Strict.
level-text:
  none: "Plusieurs premiers coups gagnent aussi vite : ce n’est pas encore un problème. Peaufiner peut y remédier."
  key: Ensuite, chaque meilleure défense laisse plusieurs suites gagnantes (un dual). Peaufiner peut y remédier.
  line: Un seul premier coup gagne aussi vite, et l’une des meilleures défenses ne laisse qu’une suite.
  strict: Un seul premier coup gagne aussi vite, et chacune des meilleures défenses ne laisse qu’une suite.
solve:
  caption: Solution
  looking: Recherche d’un gain en {n}…
  valuing: Évaluation de chaque coup…
  keys:
    one: Le coup clé est {moves}.
    other: Les coups clés sont {moves}.
  no-moves: Les coups essayés s’affichent ici.
  no-win: "{player} n’a pas de gain en {n}."
  holding:
    one: Seul {moves} ne perd pas en {max}.
    other: "{n} coups ne perdent pas en {max} : {moves}."
  look-further: Allongez l’horizon pour en savoir plus.
  other-reading:
    unknown: L’autre lecture de la tuile isolée n’a été comparée qu’à l’horizon de {n}.
    no-save: Il n’y a pas de parade unique en {n}.
    now: "Cela dépend de la lecture de la tuile isolée. Si elle est ramenée aussitôt : {verdict}"
    next-turn: "Cela dépend de la lecture de la tuile isolée. Si elle est ramenée au prochain tour de son joueur : {verdict}"
  prompt:
    cell: Essayez une case marquée.
    tile: Jouez une case marquée, ou prenez une tuile pour voir ses coups.
    stranded: Prenez une tuile isolée à ramener.
    held: Jouez cette tuile sur une case marquée.
    best: Avec →, suivez le meilleur jeu.
    variation: Avec →, suivez cette variante.
  after: "Après {move} : {outlook}"
  won: "{move} complète une ligne, et {player} gagne. Revenez en arrière, ou choisissez une autre variante."
  threat: "{opponent} menace de gagner en {n}, par {moves}."
  main-line: "Variante principale : {moves}"
  key: Clé {move}
  cook: Démolition {move}
  dual: "Dual après {after} : {moves}"
  duals: "Duals : variantes à plusieurs gains ({count})"
  group:
    one: "{n} coup : il {value}"
    other: "{n} coups : chacun {value}"
  heading:
    level: Unicité
    variations: L’idée
    proof: Preuve
    threat: La menace
    moves: Tous les coups
  proof:
    win: "Le gain en {n}, ses clés et son unicité sont prouvés par {engine}."
    none: "L’absence de gain en {n} est prouvée par {engine}."
    save: "Que seul {moves} ne perde pas en {n} est prouvé par {engine}."
    fails: En cherchant un coup plus loin, il perd aussi.
    values: Les valeurs des coups viennent de la recherche directe.
    sat: des formules SAT
    search: la recherche directe
  to-setup: Modifier
  to-polish: Peaufiner
  to-play: Jouer d’ici
polish:
  heading: Peaufiner
  needless: Cette position n’a pas besoin d’être peaufinée.
  help: >-
    La table montre l’original. Peaufiner retire ses tuiles inutiles, et corrige en peu de changements une démolition
    ou un dual (une seconde solution). Choisissez des tuiles pour qu’elles restent en place.
  working: Recherche de meilleures versions…
  found:
    one: Voici {n} version. Adoptez-la, ou choisissez des tuiles à garder.
    other: Voici {n} versions, la meilleure d’abord. Adoptez-en une, ou choisissez des tuiles à garder.
  nothing: Aucune version correcte trouvée à l’horizon de {n}. Il faut un gain ou une parade ; s’il y en a, gardez moins de tuiles ou exigez moins d’unicité.
  kept: gardée
  back: Revenir à l’original
  version: Version {n}
  tiles: "{n} tuiles, au lieu de {before}."
  change:
    remove: "Retrait : {cells}."
    add: "Ajout : {cells}."
    move: "Déplacement : {cells}."
    turn: "Rotation : {cells}."
    exchange: "Échange : {cells}."
  unchanged: Aucun changement.
  use: Adopter
complete:
  heading: Compléter, {player} au trait
  help: La table montre vos tuiles. Chaque version les garde toutes, et en ajoute d’autres pour faire un problème correct.
  working: Recherche de façons de compléter la table…
  found:
    one: Voici {n} façon de compléter la table.
    other: Voici {n} façons de compléter la table, la plus économe d’abord.
  nothing: Aucun problème en {n} coups au plus n’a été trouvé, mais il peut en exister. Changez des tuiles, le trait ou le but.
play:
  heading: Jouer une partie
  friend: Un ami, sur cet écran
  level:
    "1": Ordinateur, niveau 1 (pour un enfant)
    "2": Ordinateur, niveau 2
    "3": Ordinateur, niveau 3
    "4": Ordinateur, niveau 4
    "5": Ordinateur, niveau 5 (le plus fort)
  against: Contre l’ordinateur, niveau {n}
  two-players: À deux
  start: Commencer
  from: "Depuis cette position : {rules}, {player} au trait."
  from-empty: Partir plutôt d’une table vide
  rules: Règles
  hint: Indice
  resign: Abandonner
  review: Revoir la partie
  new: Nouvelle partie
  save: Enregistrer
  thinking: L’ordinateur réfléchit…
  your-turn: À vous.
  played:
    one: "{player} a joué {moves}."
    other: "{player} a isolé une tuile, et a donc rejoué : {moves}."
  again: "Votre tuile est seule isolée : vous rejouez."
  hinted: L’ordinateur jouerait {move}.
  resigns: "{player} abandonne."
  wins: "{player} gagne !"
  you-win: Vous gagnez !
  you-lose: L’ordinateur gagne.
  over: Revoyez la partie pour trouver son tournant, ou commencez-en une autre.
review:
  heading: Revoir une partie
  caption: Bilan
  about: Vous avez joué avec de vraies tuiles ? Collez les coups, comme d4 e5 e4, pour voir chaque gaffe, chaque gain manqué et le meilleur coup.
  open: Coller ou ouvrir une partie…
  working: "Examen des coups : {done} sur {n}…"
  faults:
    one: À l’horizon de {max}, la partie compte {n} faute.
    other: À l’horizon de {max}, la partie compte {n} fautes.
  faultless: À l’horizon de {max}, aucun coup n’est fautif.
  show: Voir
  another: Autre partie
  play-on: Reprendre la partie
  next-fault: Faute suivante
  solve: Analyser la position avant ce coup
  start: C’est le début. Appuyez sur → pour parcourir la partie.
  played: "{player} joue {move}."
  completes: complète une ligne
  value: Ce coup {value}.
  step-on: Avancez avec ← et →, ou choisissez un coup.
  mark:
    blunder: "Une gaffe : ce coup perd en {n}."
    missed-win: Ce coup manque un gain, et n’en force aucun en {n}.
    slower-win: Ce coup gagne, mais seulement en {n}.
  better: "Mieux, sur la table : {moves}, sans perte en {n}."
  better-win: "Mieux, sur la table : {moves}, pour gagner en {n}."
pack:
  add: Ajouter au recueil
  see: Voir le recueil
  proving: Vérification du problème…
  added:
    one: Ajouté. Votre recueil compte {n} problème.
    other: Ajouté. Votre recueil compte {n} problèmes.
  has-it: Ce problème est déjà dans votre recueil.
  flaw:
    cook: "Non ajouté : plusieurs premiers coups gagnent. Peaufiner peut y remédier."
    no-puzzle: "Non ajouté : il n’y a ni gain ni parade unique en {n}. Changez la table, ou allongez l’horizon."
  new-seed: Nouvelle à chaque fois
  generate: Générer
  help: Choisissez les options, puis Générer. Vous pouvez arrêter à tout moment et garder ce qui est trouvé.
  generating: "{done} sur {total}, en {n} essais…"
  generated:
    one: "{n} problème ajouté. Essayez-le, ou générez-en d’autres."
    other: "{n} problèmes ajoutés. Essayez-les, ou générez-en d’autres."
  none-yet: Arrêté avant d’avoir trouvé un problème.
  browse: Ajouter des fichiers…
  checking: Vérification des problèmes…
  none-added: Aucun problème n’a été ajouté.
  left-out:
    one: "{n} est laissé de côté : l’avis en haut dit pourquoi."
    other: "{n} sont laissés de côté : l’avis en haut dit pourquoi."
  inheriting: Transfert du recueil que gardait ce navigateur vers le dossier de l’atelier…
  inherited: Le recueil que gardait ce navigateur est maintenant dans {folder}.
  inherited-but:
    one: Le recueil que gardait ce navigateur est maintenant dans {folder}, sauf {n} problème qui n’a pas pu être prouvé. Il reste dans le navigateur.
    other: Le recueil que gardait ce navigateur est maintenant dans {folder}, sauf {n} problèmes qui n’ont pas pu être prouvés. Ils restent dans le navigateur.
  yours: Votre recueil
  folder: Enregistré dans {folder}
  empty: Les problèmes arriveront ici. Générez-en, ajoutez des fichiers ou un zip, ou composez-en un dans Analyser.
  sort: Trier par difficulté
  try: Essayer
  trying: "Aperçu : {puzzle}"
  solve: Solution
  earlier: Avancer d’un rang
  later: Reculer d’un rang
  drop: Retirer
  drop-all: Tout retirer
  undo:
    drop: Annuler le retrait
    sort: Annuler le tri
download:
  open: Télécharger…
  heading: Télécharger le recueil
  help:
    one: Choisissez un format pour votre problème.
    other: Choisissez un format pour vos {n} problèmes.
  pdf:
    name: Livret (PDF)
    text: À imprimer, avec les règles et les solutions.
  html:
    name: Page web
    text: Un seul fichier pour les jouer, sur tout appareil.
  zip:
    name: Fichiers YAML (zip)
    text: Le recueil lui-même, que lit chaque commande.
  working: "Préparation des problèmes : {done} sur {total}…"
  saved: "{name} est dans vos téléchargements."
  saved-bare: "{name} est dans vos téléchargements. Il ne contient que la position, qui n’est pas un problème correct à cet horizon."
  saved-but: "{name} est dans vos téléchargements, mais sa police n’a pas toutes les lettres d’un titre. La page web les a toutes."
shipped:
  help: Chaque problème est prouvé par le solveur. Choisissez un recueil ; ce navigateur retient ce que vous avez résolu.
  solved:
    one: "{n} résolu sur {total}"
    other: "{n} résolus sur {total}"
