welcome: Tapez un coup, ou indice, annuler, passer, solution, aide ou quitter.
thinking: Réflexion…
puzzle: Problème {number} sur {all}
titled: "{heading} : {title}"
difficulty: (difficulté {n} sur 5)
task:
  save:
    one: Trouvez le seul coup qui ne perde pas aussitôt.
    other: Trouvez le seul coup qui ne perde pas en {n} coups.
  win:
    one: Gagnez en un coup.
    other: Gagnez en {n} coups.
  more:
    one: Gagnez avec ce coup.
    other: Il vous reste {n} coups pour gagner.
hint: "Indice {number} sur {all} : {hint}"
right: Exact. {reply}
again: Ce coup isole l’une de vos tuiles, et vous rejouez donc.
wrong: "Non : {why}"
after: Après {moves}, {reply}
revealing: La réponse de {opponent} dévoilerait la solution.
taken-back:
  reply: Votre coup est annulé. Réessayez, ou tapez pourquoi pour voir cette réponse.
  table: Votre coup est annulé. Réessayez, ou tapez pourquoi pour voir la table.
punished: "{opponent} gagne : {line}"
would-follow: Voilà ce qui suivrait. Tapez table pour revoir la position en cours.
solved: Résolu ! {line}
solution: "Solution : {line}"
idea: "L’idée : {idea}"
press-enter: Appuyez sur Entrée pour le problème suivant.
solved-none: Vous n’avez résolu aucun problème sur {all}.
solved-some:
  one: Vous avez résolu {n} problème sur {all}, dont {clean} au premier essai et sans indice.
  other: Vous avez résolu {n} problèmes sur {all}, dont {clean} au premier essai et sans indice.
go-on: Pour reprendre ici, ajoutez --start {number}.
go-where: Tapez aller, suivi d’un nombre de 1 à {all}.
no-undo: Il n’y a pas de coup à annuler.
no-wrong-move: Il n’y a pas de mauvais coup à montrer.
one-move: Tapez un seul coup à la fois. {how}
did-you-mean: Ce n’est ni un coup ni une commande. Vouliez-vous dire {command} ?
not-understood: Ce n’est ni un coup ni une commande. Tapez aide pour la liste des commandes.
no-win:
  one: il n’y a pas de gain en {n} coup, et donc rien à jouer
  other: il n’y a pas de gain forcé en {n} coups, et donc rien à jouer
no-save:
  one: il n’y a pas de parade unique et correcte à {n} coup, et donc rien à jouer
  other: il n’y a pas de parade unique et correcte à {n} coups ou moins, et donc rien à jouer
unreadable: "impossible de lire les coups : {cause}"
timed-out: "{subject} : sans verdict, car le délai de {timeout} (--timeout) est écoulé"
computer-move: le coup de l’ordinateur
aim:
  simple: Alignez cinq de vos tuiles en rangée, en colonne ou en diagonale.
  advanced: >-
    Complétez un trait droit à travers cinq tuiles, de n’importe quelle couleur. Les traits sont h ─, v │, d ╲ et u ╱.
    Un quart de tour échange h avec v, et d avec u.
coordinates: La colonne _a est à gauche de la colonne a, et la rangée _1 au-dessus de la rangée 1.
how:
  first:
    simple: "La première tuile se pose en a1 : tapez a1."
    advanced: La première tuile se pose en a1. Tapez aussi ses traits, par exemple {example}.
  placing:
    simple: Pour poser une tuile, tapez sa case, par exemple d4.
    advanced: Pour poser une tuile, tapez sa case et ses traits tels qu’ils seront orientés, par exemple d4=hu.
  moving:
    simple: Pour déplacer une tuile, tapez sa case et sa destination, par exemple c3-d4.
    advanced: Pour déplacer une tuile, tapez c3-d4. Pour en faire pivoter une, tapez ses nouveaux traits, par exemple c3=v.
words:
  hint: indice i
  advice: indice i
  undo: annuler a annule retour
  why: pourquoi p
  table: table t
  solution: solution
  skip: passer s passe suivant
  go: aller va
  resign: abandonner abandon abandonne
  help: aide ?
  quit: quitter q quitte fin
about:
  hint: "donne un indice : où regarder, l’idée, puis la tuile ou la case"
  advice: propose le coup que jouerait le niveau le plus fort
  undo: annule votre dernier coup et la réponse
  why: montre la réfutation de votre mauvais coup
  table: redessine la table
  solution: montre la solution et son idée, puis passe au problème suivant
  skip: passe au problème suivant
  go: va à un problème d’après son numéro, par exemple aller 7
  resign: abandonne la partie
  help: affiche cette aide
  quit: arrête de jouer
game:
  welcome: Vous jouez {player}, contre l’ordinateur au niveau {level} (graine {seed}).
  commands: Tapez un coup, ou indice, annuler, abandonner, aide ou quitter.
  stranded: Vous devez ramener l’une de vos tuiles isolées.
  hands-empty: Les deux mains sont vides. {how}
  hint:
    win:
      one: "Indice : {move} gagne en {n} coup."
      other: "Indice : {move} gagne en {n} coups."
    loss:
      one: "Indice : {opponent} peut gagner en {n} coup quoi que vous fassiez. Essayez {move}."
      other: "Indice : {opponent} peut gagner en {n} coups quoi que vous fassiez. Essayez {move}."
    open: "Indice : essayez {move}, qui ne perd pas en {n} coups."
  no-hint: "Pas d’indice : le délai (--timeout) est écoulé."
  won: Vous gagnez !
  lost: L’ordinateur gagne.
  undo-or-stop: Tapez annuler pour essayer un autre coup, ou appuyez sur Entrée pour arrêter.
  record: "Le relevé de la partie, pour fivefive review :"
  computer: "{player} joue au niveau {level}, graine {seed}."
  kept: La partie est conservée dans {file}
  not-kept: "impossible de conserver la partie dans un fichier : {cause}"
  kept-earlier:
    one: Une partie interrompue est conservée dans {file}
    other: "{n} parties interrompues sont conservées, la dernière dans {file}"
