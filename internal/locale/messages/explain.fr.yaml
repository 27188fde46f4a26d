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
  idea: Idée
  threat: Menace
  key: Clé
  defences: Défenses
  tries: Essais
  line: Variante principale
  holding:
    one: Coups qui ne perdent pas aussitôt
    other: Coups qui ne perdent pas en {n} coups
  losing: Coups perdants
themes: "Thèmes : {themes}."
idea:
  key: "{move} {does}."
  after: après {reply}, {move} {does}
  then: "Ensuite, {move} {does}."
  allows: "{plight} : {then}."
  instead: "{plight} ; mais cela permet un autre gain : {then}."
  in-place: Quatre tuiles de {line} sont en place, en {cells}.
  fills: "{move} apporte la cinquième."
  turns: "La cinquième est déjà sur la table : un quart de tour, {move}, donne son {stroke} à la tuile {cell}."
  pinned: "La tuile {tile} conviendrait aussi en {cell}, mais elle est clouée : en la déplaçant, {player} isolerait {cells}, de son propre camp."
  kept: La tuile {tile} conviendrait aussi en {cell}, mais il faut la garder pour {move}.
  kept-in-hand: La tuile {tile} conviendrait aussi en {cell}, mais il faut la garder pour le dernier coup.
  no-threat:
    one: "{opponent} n’a pas de menace directe, mais {player} doit jouer, et tous ses coups sauf un perdent aussitôt."
    other: "{opponent} n’a pas de menace directe, mais {player} doit jouer, et tous ses coups sauf un perdent en {n} coups au plus."
  threat-now: "{opponent} menace de jouer {move}, qui complète {line}."
  threat: "{opponent} menace de gagner en {n} coups : {move} {does}."
  too-little:
    one: "{block}, {try}, ne suffit pas : {move} gagne quand même aussitôt."
    other: "{block}, {try}, ne suffit pas : {move} gagne quand même en {n} coups."
  block: Le blocage évident
  other-block: Une défense tentante
  remedy: "{player} répond {move}, qui {does}."
  tempo: "{remedy} ; cela gagne un temps, car après {reply}, {player} poursuit par {move}."
  only: "{move} est ce seul coup."
  obvious:
    one: "{block}, {try}, perd aussitôt à cause de {move}, qui {does}."
    other: "{block}, {try}, perd en {n} coups à cause de {move}, qui {does}."
join:
  and: "{first}, et {second}"
  or: ", ou "
  so: "{first} ; {second}."
row:
  line:
    simple: la ligne de {from} à {to}
    advanced: la ligne {stroke} de {from} à {to}
  that: cette ligne
  hole: le gain en {cell}
  turn: le quart de tour de {cell}
  span:
    simple: de {from} à {to}
    advanced: "{stroke} de {from} à {to}"
  tiles: tuiles
deed:
  wins: complète {line}
  returns: ramène une tuile isolée
  meets: pare la menace de {opponent} en {cells}
  four-open: aligne quatre {stroke} de {from} à {to}, avec les deux bouts libres
  four-end: aligne quatre {stroke} de {from} à {to}, avec un bout libre en {cell}
  four-gap: aligne quatre {stroke} de {from} à {to}, avec un trou en {cell}
  four-turn: menace de compléter {line} en faisant pivoter {cell}
  four-ready: menace de compléter {line}, où il ne manque que {cells}
  two-fours: forme deux alignements de quatre, {spans}
  fours: menace de compléter {lines}
  threes:
    one: forme un trois ouvert, {spans}
    other: forme des trois ouverts, {spans}
  plants: met sur {lines} une tuile encore mal orientée
  empties: vide la main de {player}
  builds: ajoute une tuile à {lines}
  clears: libère {cell}
  cuts: isole {cells}
  again: isole {cell}, si bien que {player} rejoue
  prepares: prépare {move}
  lone: met en {cell} une tuile que {player} pourra isoler ensuite
  waits:
    one: ne menace pas de gagner en {n} coup
    other: ne menace pas de gagner en {n} coups
  blocks: bloque {line}
  takes: occupe cette case le premier
  breaks: casse {line} en {cell}
  answers: permet de répondre à {threat} par {moves}
  answers-winning: "tend un piège : après {threat}, {player} gagnerait par {moves}"
gist:
  wins: complète une ligne
  meets: pare la menace de {opponent}
  four-open: forme un alignement de quatre aux deux bouts libres
  four-end: forme un alignement de quatre
  four-gap: forme un alignement de quatre avec un trou
  four-turn: menace de gagner en faisant pivoter une tuile
  four-ready: menace de compléter une ligne déjà presque faite
  two-fours: forme deux alignements de quatre à la fois
  plants: met sur une ligne une tuile encore mal orientée
  fours: menace de compléter plusieurs lignes à la fois
  threes:
    one: forme un trois ouvert
    other: forme des trois ouverts dans plusieurs directions
  builds: ajoute une tuile à une ligne pour plus tard
  clears: libère une case pour plus tard
  cuts:
    one: isole une tuile de {opponent}
    other: isole plusieurs tuiles de {opponent}
  again: isole une tuile de {player} lui-même
  prepares: ne crée aucune menace directe
  lone: prépare un coup double
  waits: ne fait qu’attendre, car {opponent} n’a aucun coup inoffensif
  blocks: bloque la ligne menaçante
  takes: occupe la case dont {opponent} a besoin
  breaks: retire un trait de la ligne menaçante
  answers: ne bloque encore rien, mais prépare une réponse
  answers-winning: ne bloque rien, mais retourne la menace contre {opponent}
reply:
  frees: "{moves}, qui libère {cell}"
  helps: "{moves}, qui fournit le {stroke} en {cell}"
  spends: "{moves}, qui dépense le dernier {stroke} en main"
plight:
  those:
    one: cette tuile
    other: l’une de ces tuiles
  cut-off:
    one: sa tuile isolée, {cells}
    other: l’une de ses tuiles isolées, {cells}
  free:
    plain: "{opponent} {coping}"
    lacking: "{opponent} n’a aucun {strokes} disponible pour compléter la ligne le premier, et {coping}"
  stranded:
    alone: "{opponent} ne peut déplacer que {tiles}"
    plain: "{opponent} ne peut déplacer que {tiles}, et {coping}"
    lacking:
      one: "{opponent} ne peut déplacer que {tiles}, qui n’a pas de {strokes} : il ne peut donc pas compléter la ligne le premier, et {coping}"
      other: "{opponent} ne peut déplacer que {tiles}, dont aucune n’a de {strokes} disponible : il ne peut donc pas compléter la ligne le premier, et {coping}"
  tied:
    alone: La table est scindée 9 contre 9, si bien que {opponent} doit porter une tuile d’une moitié à l’autre
    plain: La table est scindée 9 contre 9, si bien que {opponent} doit porter une tuile d’une moitié à l’autre, et {coping}
    lacking: La table est scindée 9 contre 9, si bien que {opponent} doit porter une tuile d’une moitié à l’autre, n’a aucun {strokes} pour compléter la ligne le premier, et {coping}
  in-hand:
    plain: "{opponent} doit encore poser une tuile, si bien qu’il {coping}"
    lacking: "{opponent} n’a plus de {strokes} en main pour compléter la ligne le premier, et {coping}"
  empty-hand:
    alone: "{opponent} n’a plus de tuile en main, et doit jouer une tuile de la table"
    plain: "{opponent} n’a plus de tuile en main, et {coping}"
coping:
  one-end: ne peut bloquer qu’un seul bout
  two-holes: ne peut pas bloquer à la fois {first} et {second}
  overloaded: ne peut pas empêcher d’un seul coup {threats}
  untouchable: n’a aucune tuile à retirer de cette ligne, et ne peut pas bloquer {cell}, où se trouve déjà la tuile de {player}
  taken: ne peut ni casser la ligne ni bloquer {cell}, où se trouve déjà la tuile de {player}
  out-of-reach: n’a aucun coup pour bloquer en {cell}
  must: doit {ways}
  obliged: ne perd que parce qu’il doit jouer
  parry: doit parer aussitôt
  threes: ne peut bloquer qu’un seul de ces alignements
  zugzwang: doit jouer, or tous ses coups permettent un gain
way:
  block: bloquer en {cells}
  break: casser la ligne en déplaçant ou en faisant pivoter {cells}
  cut: isoler une tuile de {player}
  double: jouer un coup double
threat:
  "on": menace de gagner en {cells}
  with: menace de gagner par {move}
  slow: menace de gagner en {n} coups, en commençant par {moves}
  none:
    one: "est un coup d’attente : il ne menace pas de gagner en {n} coup, mais toutes les réponses le permettent"
    other: "est un coup d’attente : il ne menace pas de gagner en {n} coups, mais toutes les réponses le permettent"
  none-placing: ne crée aucune menace directe, mais toutes les réponses permettent un gain
key:
  does: "{moves} {does}."
  double: "1. {move}! isole la tuile {cell}, et {player} rejoue donc : 2. {second}"
  others: "{player} gagne aussi vite par {moves}."
  saves:
    one: Seul 1. {move}! évite de perdre aussitôt.
    other: Seul 1. {move}! évite de perdre en {n} coups.
  saves-winning: Ce coup gagne même, en {n} coups.
defences:
  none: "Il n’y en a pas : aucun coup ne pare la menace."
  only-partial: "Aucun coup ne pare toutes les menaces. Ceux-ci en parent une partie :"
  partial: "Ces coups ne parent qu’une partie des menaces :"
  as-in: "{answer}, par exemple {line}"
  dual: "{player} gagne aussi vite par {moves} (dual)."
  ignoring:
    one: La seule autre réponse ne pare pas la menace.
    other: Les {n} autres réponses ne parent pas la menace.
try:
  tempts: 1. {move}? {does}, mais échoue sur {reply}
  same-cell: vise la bonne case
  same-way: "{reply} (ou un autre coup en {cell})"
  block: "{reply}, qui bloque"
  break: "{reply}, qui casse la ligne en {cell}"
  cut: "{reply}, qui isole {cells}"
  no-win: Il n’y a alors plus de gain en {n} coups.
  slower: "{player} ne gagne plus qu’en {n} coups."
  loses: "C’est même {opponent} qui gagne, en {n} coups."
  likewise: De même pour {moves}.
  more:
    one: Et {n} autre essai, que montre --all-tries.
    other: Et {n} autres essais, que montre --all-tries.
lesson:
  likewise: La même réponse vaut contre {moves}.
  likewise-many:
    one: La même réponse vaut contre une autre défense.
    other: La même réponse vaut contre {n} autres défenses.
  unstoppable: "La menace est imparable : {line}."
  others:
    one: Une autre défense est réfutée par {number}. {moves}.
    other: Les autres défenses sont réfutées par {number}. {moves}.
  others-dual:
    one: Elle admet un dual.
    other: Certaines admettent un dual.
  ignoring: Aucune autre réponse ne pare la menace.
danger:
  threat: "{opponent} {threatens}."
  no-threat: "{opponent} ne menace pas de gagner en {n} coups ou moins."
  no-direct-threat: "{opponent} n’a pas de menace directe."
  most-hold:
    one: "La plupart des coups ne perdent pas aussitôt : {count} sur {all}."
    other: "La plupart des coups ne perdent pas en {n} coups : {count} sur {all}."
  all-hold:
    one: Aucun coup ne perd en {n} coup.
    other: Aucun coup ne perd en {n} coups ou moins.
  lost:
    one: "Tous les coups perdent : {opponent} gagne en {n} coup."
    other: "Tous les coups perdent : {opponent} gagne en {n} coups au plus."
  losses:
    one: "En {n} coup : {moves}."
    other: "En {n} coups : {moves}."
move:
  wins:
    one: 1. {move}! gagne en {n} coup.
    other: 1. {move}! gagne en {n} coups.
  slower: "1. {move} gagne, mais plus lentement : en {n} coups au lieu de {task}."
  loses:
    one: 1. {move}? perd aussitôt, sur {line}.
    other: "1. {move}? perd en {n} coups : {line}."
  twice: "{move} isole la tuile {cell}, et {opponent} joue donc deux fois."
  holds: 1. {move} ne perd pas en {n} coups.
  again: 1. {move}? fait rejouer {player}, mais ne gagne pas en {n} coups.
  fails: 1. {move}? ne gagne pas en {n} coups, à cause de {reply}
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
  number: "{n} coups, comme {move}"
  more: "{n} autres coups"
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
  look:
    simple:
      one: Regardez la tuile {cells}.
      other: Regardez les tuiles {cells}.
    advanced:
      one: Regardez le {stroke} en {cells}.
      other: Regardez les {stroke} en {cells}.
  danger:
    simple:
      one: Le danger vient de la tuile {cells}.
      other: Le danger vient des tuiles {cells}.
    advanced:
      one: Le danger vient du {stroke} en {cells}.
      other: Le danger vient des {stroke} en {cells}.
  near: Regardez près de {cell}.
  idea: Trouvez un coup qui {does}.
  next-too: Le coup suivant en fait autant.
  next: Le coup suivant {does}.
  threat: "{opponent} menace de jouer {move}."
  first: "{opponent} prépare un coup qui {does}. Occupez sa case avant lui."
  harmless: Trouvez le seul coup qui ne cède rien.
  lift: Déplacez la tuile {cell}.
  land: Ramenez la tuile isolée en {cell}.
  turn: Faites pivoter la tuile {cell}.
  cell: Posez une tuile en {cell}.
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
review:
  won: "{player} a gagné."
  resigned: "{opponent} a abandonné, et {player} a donc gagné."
  forced: La partie n’est pas finie, mais {player} a un gain forcé.
  unfinished: La partie n’est pas finie.
  had-a-win: Pourtant, {opponent} avait un gain forcé sur la table.
  lost-already: "{opponent} était déjà perdant au début du relevé."
  lost-with: "En regardant {n} coups à l’avance, {opponent} a perdu la partie par {move}, qui permet un gain en {in}."
  lost-by: "{opponent} était perdant après {move} au plus tard ; l’analyse n’a pas pu voir assez loin pour en dire plus."
  worth:
    blunder:
      one: "{move} laisse {opponent} gagner en {n} coup."
      other: "{move} laisse {opponent} gagner en {n} coups."
    missed-win: "{move} ne gagne pas en {n} coups."
    slower-win: "{move} gagne, mais en {n} coups."
  better:
    win:
      one: "{player} pouvait gagner en {n} coup par {moves}."
      other: "{player} pouvait gagner en {n} coups par {moves}."
    open: "{player} pouvait éviter de perdre en {n} coups par {moves}."
  counts:
    one: "{player} : {faults}, en regardant {n} coup à l’avance."
    other: "{player} : {faults}, en regardant {n} coups à l’avance."
  count:
    none: aucune faute
    blunder:
      one: "{n} gaffe"
      other: "{n} gaffes"
    missed-win:
      one: "{n} gain manqué"
      other: "{n} gains manqués"
    slower-win:
      one: "{n} gain retardé"
      other: "{n} gains retardés"
    unknown:
      one: "{n} coup laissé sans réponse par --timeout"
      other: "{n} coups laissés sans réponse par --timeout"
