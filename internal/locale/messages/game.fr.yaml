language: Français
name: Le 5/5
title: Problèmes de 5/5
list:
  and: "{items} et {last}"
  or: "{items} ou {last}"
player:
  blue: Bleu
  green: Vert
hand:
  blue: Main de Bleu
  green: Main de Vert
variant:
  simple: Règle simple
  advanced: Règle avancée
stroke:
  h: horizontal
  v: vertical
  d: descendant
  u: montant
next-turn: Alternance stricte
tiles: "Tuiles : {tiles}"
stranded: Tuiles isolées
task:
  win:
    one: "{player} joue et gagne en {n} coup"
    other: "{player} joue et gagne en {n} coups"
  save:
    one: "{player} joue et évite de perdre en {n} coup"
    other: "{player} joue et évite de perdre en {n} coups"
puzzle: Problème {n}
puzzles:
  one: "{n} problème"
  other: "{n} problèmes"
chapter: Chapitre {n}
by: par {author}
difficulty: Difficulté {n} sur 5
rules:
  table:
    heading: La table
    text: >-
      Bleu (carrés foncés) et Vert (disques clairs) ont neuf tuiles chacun et jouent à tour de rôle. Il n’y a pas
      de plateau : la grille continue au-delà du diagramme. Deux tuiles se touchent par un côté ou par un coin.
  simple:
    heading: Cinq à la suite
    text: >-
      Une ligne est une suite de cinq cases, horizontale, verticale ou diagonale. En règle simple, on gagne en
      remplissant une ligne de tuiles de sa couleur.
  advanced:
    heading: La règle avancée
    text: >-
      Chaque tuile porte de un à quatre traits : horizontal ─, vertical │, descendant ╲ ou montant ╱. Une ligne
      est complète quand ses cinq tuiles, quelle que soit leur couleur, portent toutes le trait qui la parcourt.
      Celui qui la complète gagne.
  laying:
    heading: Poser
    text: >-
      Tant qu’il vous reste des tuiles en main, posez-en une sur une case vide qui touche une tuile. En règle
      avancée, vous choisissez la tuile et son orientation.
  moving:
    heading: Déplacer
    text: >-
      Quand les deux mains sont vides, déplacez une de vos tuiles vers une case vide qui touche une autre tuile
      du groupe principal, c’est-à-dire du plus grand groupe de tuiles qui se touchent (à égalité, vous
      choisissez). Nul ne peut passer son tour.
  turning:
    heading: Faire pivoter
    text: >-
      En règle avancée, une tuile déplacée garde son orientation. Au lieu de déplacer une de vos tuiles, vous
      pouvez la faire pivoter sur place d’un quart de tour, si cela change ses traits.
  stranded:
    heading: Les tuiles isolées
    text: >-
      Un coup peut scinder la table. Les tuiles hors du groupe principal sont dites isolées ; un cadre en
      tirets les signale. Tant que vous en avez, vous ne pouvez jouer aucune autre tuile : il faut en ramener une,
      sur une case vide de votre choix qui touche le groupe principal. C’est là tout votre coup.
  now:
    heading: Le coup double
    text: >-
      Si la table était d’un seul tenant et qu’un coup isole une seule tuile, son propriétaire la ramène
      aussitôt. Isolez une tuile adverse : la ramener lui coûte son tour.
      Isolez l’une des vôtres : vous jouez deux fois de suite.
  next-turn:
    heading: L’alternance stricte
    text: >-
      Dans un problème marqué « Alternance stricte », il n’y a pas de coup double : le propriétaire d’une tuile
      isolée attend son tour pour la ramener.
  win:
    heading: Gagner en 3 coups
    text: >-
      Gagner en 3 coups, c’est compléter une ligne au plus tard à votre troisième coup, quoi que fasse
      l’adversaire. Seuls vos coups comptent, et un coup double compte pour deux.
  save:
    heading: Éviter de perdre en 2 coups
    text: >-
      Tous vos coups, sauf un, permettent à l’adversaire de forcer le gain en deux coups au plus. Trouvez le
      seul qui l’en empêche.
