summary:
  win:
    one: "{player} gagne en {n} coup."
    other: "{player} gagne en {n} coups."
  save:
    one: "{player} n’a qu’une parade pour ne pas perdre en {n} coup."
    other: "{player} n’a qu’une parade pour ne pas perdre en {n} coups."
  none:
    one: "{player} ne peut pas gagner en {n} coup."
    other: "{player} n’a pas de gain forcé en {n} coups."
  no-save:
    one: "{player} n’a pas de parade unique à {n} coup."
    other: "{player} n’a pas de parade unique à {n} coups ou moins."
  timed-out: "Le délai de {timeout} (--timeout) s’est écoulé avant la fin de l’analyse."
unique:
  none: "Il y a {n} clés : {moves}."
  short: La clé est unique.
  key: La clé est unique, mais chaque variante comporte ensuite un dual.
  line: La clé est unique, et la suite aussi dans la variante principale.
  strict: La clé est unique, et la suite aussi après chacune des meilleures défenses.
  holds: La clé ne perd pas non plus en {n} coups.
  delays: "La clé ne fait que retarder l’échéance : elle perd en {n} coups."
heading:
  threat: Menace
  key: Clé
  defences: Défenses
  tries: Essais
  line: Variante principale
  holding: Coups qui tiennent
  losing: Coups perdants
themes: "Thèmes : {themes}."
idea:
  win: "{player} peut compléter une ligne en un seul tour."
  threat: "{player} crée une menace que {opponent} ne peut pas parer longtemps."
  waiting: "{player} attend, et tous les coups de {opponent} gâtent sa position."
  save: "{player} doit voir venir le gain de {opponent} et l’empêcher tout de suite."
threat:
  "on": menace de gagner en {cells}
  with: menace de gagner par {move}
  slow: menace de gagner en {n} coups, en commençant par {moves}
  none: "est un coup d’attente : il ne menace rien, mais toutes les réponses perdent"
key:
  does: "{moves} {does}."
  wins: "{moves} complète la ligne de {from} à {to}."
  double: "1. {move}! isole la tuile {cell}, et {player} rejoue donc : 2. {second}"
  meets: pare la menace de {opponent} en {cells} et {does}
  strands: "{opponent} doit ramener une tuile isolée : {cells}."
  others: "{player} gagne aussi vite par {moves}."
  saves:
    one: Seul 1. {move}! évite de perdre aussitôt.
    other: Seul 1. {move}! évite de perdre en {n} coups.
  counters: Ce coup {threatens}.
  again: Ce coup isole la tuile {cell}, et {player} rejoue donc.
defences:
  none: "Il n’y en a pas : aucun coup ne pare la menace."
  only-partial: "Aucun coup ne pare toutes les menaces. Ceux-ci en parent une partie :"
  partial: "Ces coups ne parent qu’une partie des menaces :"
  as-in: "{answer}, par exemple {line}"
  dual: "(dual : {moves})"
  duals: (chacune admet un dual)
  ignoring:
    one: La seule autre réponse ne pare pas la menace.
    other: Les {n} autres réponses ne parent pas la menace.
try:
  fails: 1. {move}? échoue sur {reply}
  threatens: 1. {move}? {threatens}, mais {reply}
  slower: "{player} ne gagne plus qu’en {n} coups."
  likewise: De même pour {moves}.
  more:
    one: Et {n} autre essai, que montre --all-tries.
    other: Et {n} autres essais, que montre --all-tries.
lesson:
  variation: "{line}."
  likewise: La même réponse vaut contre {moves}.
  unstoppable: "La menace est imparable : {line}."
  others: Les autres réponses ne font pas mieux.
  ignoring: Aucune autre réponse ne pare la menace.
danger:
  threat: "{opponent} {threatens}."
  no-threat: "{opponent} ne menace pas de gagner en {n} coups ou moins."
  no-direct-threat: "{opponent} n’a pas de menace directe."
  most-hold: "La plupart des coups tiennent : {n} sur {all}."
  more: fivefive analyze --all-moves donne tous les coups.
  all-hold:
    one: Aucun coup ne perd en {n} coup.
    other: Aucun coup ne perd en {n} coups ou moins.
  lost:
    one: "Aucun coup ne tient : {opponent} gagne en {n} coup."
    other: "Aucun coup ne tient : {opponent} gagne en {n} coups au plus."
  losses:
    one: "En {n} coup : {moves}."
    other: "En {n} coups : {moves}."
illegal:
  strokes: en règle simple, les tuiles n’ont pas de traits
  must-lay: "{player} a encore une tuile en main, et doit en poser une"
  first: la toute première tuile se pose en a1
  touch: une tuile se pose sur une case vide qui touche une tuile de la table
  hand: le coup doit donner les traits d’une tuile que {player} a en main, comme {example}
  must-move: les deux mains sont vides, il faut donc déplacer une tuile, comme {example}
  not-own: "{player} n’a pas de tuile en {cell}"
  stranded: "{player} doit ramener une tuile isolée, comme {example}"
  land: une tuile se déplace vers une case vide qui touche une autre tuile du groupe principal
  turn: une tuile pivote d’un quart de tour, si cela change ses traits et si son camp n’a pas de tuile isolée
move:
  illegal: "{move} n’est pas permis : {rule}."
  wins:
    one: 1. {move}! gagne en {n} coup.
    other: 1. {move}! gagne en {n} coups.
  slower: "1. {move} gagne, mais plus lentement : en {n} coups au lieu de {task}."
  loses:
    one: 1. {move}? perd aussitôt, sur {line}.
    other: "1. {move}? perd en {n} coups : {line}."
  twice: "{move} isole la tuile {cell}, et {opponent} joue donc deux fois."
  holds: 1. {move} tient.
  again: 1. {move}? fait rejouer {player}, mais laisse échapper le gain.
  open:
    one: "La partie reste ouverte : aucun camp ne peut gagner en {n} coup."
    other: "La partie reste ouverte : aucun camp ne peut forcer le gain en {n} coups."
  neither:
    one: 1. {move} ne gagne ni ne perd en {n} coup.
    other: 1. {move} ne gagne ni ne perd en {n} coups.
  undecided: "Sa valeur à {n} coups est inconnue : le temps accordé, {effort}, est écoulé. --effort permet de l’allonger."
moves:
  any: n’importe quel coup
  any-but: "tout coup sauf ceux-ci : {moves}"
  between: " ; ou "
  counted: "{moves} ({n} coups)"
  others: les {n} autres coups
  number: "{n} coups"
  double: le coup double {moves}
  doubles:
    one: le coup double {moves}
    other: "{n} coups doubles, comme {moves}"
  moving:
    to: "{tiles} vers {cells}"
    any-to: toute tuile vers {cells}
    any-to-but: toute tuile sauf {tiles} vers {cells}
    to-any: "{tiles} n’importe où"
    to-any-but: "{tiles} n’importe où sauf en {cells}"
  placing:
    to: "{tiles} en {cells}"
    any-to: toute tuile en {cells}
    any-to-but: toute tuile sauf {tiles} en {cells}
    to-any: "{tiles} n’importe où"
    to-any-but: "{tiles} n’importe où sauf en {cells}"
hint:
  win: Vous pouvez compléter une ligne tout de suite.
  double-move: Isolez l’une de vos tuiles, et vous jouerez deux fois.
  block: Votre adversaire menace de compléter une ligne.
  double-threat: Menacez de compléter une ligne sur deux cases à la fois.
  threat: Menacez de compléter une ligne.
  quiet: Le coup ne crée aucune menace directe.
  danger: Cherchez ce que votre adversaire compte jouer ensuite.
  counter: Défendez-vous en créant votre propre menace.
  lift: Déplacez la tuile {from}.
  turn: Faites pivoter une tuile sur place.
  cell: Posez une tuile en {to}.
  row: Posez une tuile dans la rangée {row}.
  move: Jouez {move}.
wrong:
  slower: "{move} gagne, mais en {n} coups au lieu de {task}."
  loses:
    one: "{move} perd : {opponent} complète aussitôt une ligne."
    other: "{move} perd : {opponent} gagne ensuite en {n} coups."
  open:
    one: "{move} ne complète pas de ligne."
    other: "{move} ne gagne pas en {n} coups."
turn:
  single: "{player} joue {move}."
  double: "{player} joue {move}, ce qui isole sa propre tuile {cell} ; {player} rejoue donc : {second}."
