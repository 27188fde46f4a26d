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
  line: La clé est unique, tout comme la suite dans la variante principale.
  strict: La clé est unique, tout comme la suite après chacune des meilleures défenses.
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
  after: "sur {reply}, {player} joue {move}, qui {does}"
  after-any: "si {opponent} joue par exemple {reply}, {player} poursuit par {move}, qui {does}"
  blocked: si {opponent} bloque par {reply}, {player} joue {move}, qui {does}
  rash: Dans le bon sens, {move} laisserait {opponent} gagner le premier, par {win}.
  leap: après {reply}, {player} joue {move}, qui {does}
  then: "Ensuite, {move} {does}."
  allows: "{plight} : {then}."
  instead: "{plight} ; mais cela permet un autre gain : {then}."
  in-place: Quatre tuiles de {line} sont en place, en {cells}.
  fills: "{move} apporte la cinquième."
  turns: "La cinquième est déjà sur la table : un quart de tour, {move}, donne son trait {stroke} à la tuile {cell}."
  pinned: "La tuile {tile} conviendrait aussi en {cell}, mais elle est clouée : en la déplaçant, {player} isolerait {cells}, de son propre camp."
  kept: La tuile {tile} conviendrait aussi en {cell}, mais il faut la garder pour {move}.
  kept-in-hand: La tuile {tile} conviendrait aussi en {cell}, mais il faut la garder pour le dernier coup.
  no-threat:
    one: "{opponent} ne menace encore de compléter aucune ligne, mais {player} doit jouer et tous ses coups sauf un perdent aussitôt."
    other: "{opponent} ne menace encore de compléter aucune ligne, mais {player} doit jouer et tous ses coups sauf un perdent en {n} coups au plus."
  threat:
    one: "{opponent} menace de jouer {move}, qui {does}."
    other: "{opponent} menace de gagner en {n} coups : {move} {does}."
  too-little:
    one: "{block}, {try}, ne suffit pas : {move} gagne quand même aussitôt."
    other: "{block}, {try}, ne suffit pas : {move} gagne quand même en {n} coups."
  block: Le blocage évident
  other-block: Une défense tentante
  remedy: La parade est {move}, qui {does}
  tempo: "{remedy} ; {opponent} doit parer, par {reply}, ce qui laisse à {player} le temps de se défendre par {move}."
  tempo-wins:
    one: "{remedy} ; si {opponent} joue {reply}, {player} gagne aussitôt par {move}."
    other: "{remedy} ; si {opponent} pare par {reply}, c’est {player} qui gagne en {n} coups de plus, à commencer par {move}."
  only:
    one: La parade est {move}, après quoi {opponent} ne peut pas compléter de ligne aussitôt.
    other: La parade est {move}, après quoi {opponent} ne peut pas gagner en {n} coups.
  obvious:
    one: "{block}, {try}, perd aussitôt à cause de {move}, qui {does}."
    other: "{block}, {try}, perd en {n} coups à cause de {move}, qui {does}."
join:
  and: "{first} et {second}"
  or: " ou "
  so: "{first} ; {second}."
row:
  direction: {h: ligne horizontale, v: ligne verticale, d: diagonale descendante, u: diagonale montante}
  stroke:
    h: {one: horizontal, other: horizontaux}
    v: {one: vertical, other: verticaux}
    d: ╲
    u: ╱
  strokes: traits {stroke}
  tiles: tuiles
  that: cette ligne
deed:
  span: la {line} de {from} à {to}
  wins: complète {line}
  stranded: ramène une tuile isolée (c’est obligatoire)
  tied: porte une tuile d’une moitié de la table à l’autre (c’est obligatoire à 9 contre 9)
  meets: pare la menace de {opponent} en {cells}
  open-four: aligne quatre {units} de {from} à {to} (les deux bouts sont libres)
  threatens: menace de compléter {lines}
  by-filling: "{line} (en {cells})"
  by-turning: "{line} (en faisant pivoter {cells})"
  threes:
    one: forme un trois ouvert sur {lines}
    other: forme des trois ouverts sur {lines}
  plants: met sur {lines} une tuile encore mal orientée
  empties: pose sa dernière tuile
  empties-only: se débarrasse de sa dernière tuile (la ligne est prête sans elle)
  stops: bloque le trois ouvert de {opponent} sur {lines}
  builds: ajoute une tuile à {lines}
  clears: libère {cell}
  cuts: isole {cells}
  strands:
    one: isole la propre tuile de {player} en {cells}
    other: isole les propres tuiles de {player} en {cells}
  ties: laisse la table scindée 9 contre 9
  again: isole sa propre tuile {cells} ({player} rejoue donc)
  prepares: prépare {move}
  lone: met en {cell} une tuile que {player} pourra isoler ensuite
  waits:
    one: ne menace pas de gagner en {n} coup
    other: ne menace pas de gagner en {n} coups
  block: bloque {lines}
  lift: retire {cell} de {lines}
  turn: casse {lines} en faisant pivoter {cell}
  takes: occupe {cell} avant {opponent}
  no-four: ne forme aucun alignement de quatre
  same-cell: vise la même case que la clé
  answers: permet de répondre à {threat} par {moves}
  answers-winning: "tend un piège : après {threat}, {player} gagnerait par {moves}"
gist:
  span: une {line}
  meets: pare la menace de {opponent}
  open-four: forme sur {line} un alignement de quatre aux deux bouts libres
  by-filling: "{line}"
  by-turning: "{line} (en faisant pivoter une tuile)"
  clears: libère une case dont {player} aura besoin
  cuts:
    one: isole une tuile de {opponent}
    other: isole {n} tuiles de {opponent}
  strands:
    one: isole l’une de vos propres tuiles
    other: isole {n} de vos propres tuiles
  again: isole une tuile de {player} lui-même pour rejouer
  prepares: ne forme pas encore d’alignement de quatre
  lone: prépare un coup double
  waits: ne fait qu’attendre, car {opponent} n’a aucun coup inoffensif
  lift: casse {lines} en retirant une tuile
  turn: casse {lines} en faisant pivoter une tuile
  takes: occupe la case dont {opponent} a besoin
reply:
  frees: "{moves} (qui libère {cell})"
  cuts: "{moves} (qui isole {cells})"
  helps: "{moves} (qui fournit le trait {stroke} en {cell})"
  must-help: "{moves} (toute tuile jouable en {cell} y fournit le trait {stroke})"
  spends: "{moves} (qui dépense le dernier trait {stroke} en main)"
plight:
  those:
    one: cette tuile
    other: l’une de ces tuiles
  cut-off:
    one: sa tuile isolée ({cells})
    other: l’une de ses tuiles isolées ({cells})
  free:
    plain: "{opponent} {coping}"
    lacking: "{opponent} n’a aucun trait {strokes} disponible pour compléter la ligne le premier et {coping}"
  stranded:
    alone: "{opponent} doit déplacer {tiles}"
    plain: "{opponent} doit déplacer {tiles} et {coping}"
    lacking:
      one: "{opponent} doit déplacer {tiles}, qui n’a pas de trait {strokes} : il ne peut donc pas compléter la ligne le premier et {coping}"
      other: "{opponent} doit déplacer {tiles}, dont aucune n’a de trait {strokes} disponible : il ne peut donc pas compléter la ligne le premier et {coping}"
  tied:
    alone: À 9 contre 9, {opponent} doit porter une tuile d’une moitié de la table à l’autre
    plain: À 9 contre 9, {opponent} doit porter une tuile d’une moitié de la table à l’autre et {coping}
    lacking: À 9 contre 9, {opponent} doit porter une tuile d’une moitié de la table à l’autre, n’a aucun trait {strokes} pour compléter la ligne le premier et {coping}
  in-hand:
    plain: "{opponent} doit encore poser une tuile et {coping}"
    lacking: "{opponent} n’a plus de trait {strokes} en main pour compléter la ligne le premier et {coping}"
  empty-hand:
    alone: "{opponent} n’a plus de tuile en main et doit jouer une tuile de la table"
    plain: "{opponent} n’a plus de tuile en main et {coping}"
coping:
  one-end: ne peut bloquer qu’un seul bout
  two-holes: ne peut pas bloquer à la fois {first} et {second}
  overloaded: ne peut pas tout parer en un seul coup
  untouchable: n’a aucune tuile à retirer de cette ligne et ne peut pas bloquer {cell}, où se trouve déjà la tuile de {player}
  taken: ne peut ni casser la ligne ni bloquer {cell}, où se trouve déjà la tuile de {player}
  out-of-reach: n’a aucun coup pour bloquer en {cell}
  must: doit {ways}
  only: devrait {ways} pour tout parer
  obliged: ne perd que parce qu’il doit jouer
  parry: doit parer aussitôt
  threes: ne peut bloquer qu’un seul de ces alignements
  zugzwang: doit jouer, or tous ses coups perdent aussitôt
way:
  block: bloquer en {cells}
  lift: retirer {cells} de la ligne
  turn: faire pivoter {cells}
  cut: isoler une tuile de {player}
  double: jouer un coup double
threat:
  "on": menace de gagner en {cells}
  with: menace de gagner par {move}
  slow: menace de gagner en {n} coups, en commençant par {moves}
  mostly: gagnerait en {n} coups contre la plupart des défenses, en commençant par {moves}
  none:
    one: "est un coup d’attente : il ne menace pas de gagner en {n} coup, mais chaque coup de {opponent} le permet"
    other: "est un coup d’attente : il ne menace pas de gagner en {n} coups, mais chaque coup de {opponent} le permet"
  none-placing:
    one: ne forme pas encore d’alignement de quatre, mais chaque coup de {opponent} perd aussitôt
    other: ne forme pas encore d’alignement de quatre, mais chaque coup de {opponent} perd en {n} coups au plus
  wins: gagne aussitôt
key:
  double: "1. {move}! isole la tuile {cell}, si bien que {player} rejoue : 2. {second}"
  others: "{player} gagne aussi vite par {moves}."
  saves:
    one: Seul 1. {move}! évite de perdre aussitôt.
    other: Seul 1. {move}! évite de perdre en {n} coups.
  saves-winning: "Mieux encore : il gagne en {n} coups."
  answers: Sur 1… {threat}, {player} pare désormais par {moves}.
  answers-winning: Sur 1… {threat}, {player} gagne désormais par {moves}.
variation:
  walk: Dans la variante principale, {walk}
  main-dual: "{number}. {moves} gagnerait aussi vite (dual)."
  main: Le coup {number}. {answer} de la variante principale vaut aussi contre {moves}.
  short: Si {opponent} joue {reply}, {player} joue {move}, qui {does}.
  likewise: La même riposte vaut contre {moves}.
  dual: Après certaines défenses, {player} a plusieurs façons de gagner (dual).
  unstoppable: "Aucun coup ne pare toutes les menaces : celui de {opponent} dans la variante principale n’est qu’un exemple."
  others: "Toute autre défense perd aussi, par exemple {line}"
  ignoring: Hors de la variante principale, toute autre défense laisse subsister une menace.
try:
  tempts: 1. {move}? {does}
  why-not: Pourquoi pas 1. {move} ? Ce coup {does}
  fails: "{tempts}. Mais il échoue sur 1… {reply}."
  reply: "{move}"
  reason: "{move}, qui {does}"
  then: " ; puis "
  no-win: Il n’y a alors plus de gain en {n} coups.
  slower: "{player} ne gagne plus qu’en {n} coups."
  loses: "C’est alors {opponent} qui gagne en {n} coups, par exemple après {line}"
  likewise: De même pour {moves}.
  more:
    one: Et {n} autre essai, que montre --all-tries.
    other: Et {n} autres essais, que montre --all-tries.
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
    one: "En {n} coup : {moves}. Par exemple, {example}"
    other: "En {n} coups : {moves}. Par exemple, {example}"
move:
  wins:
    one: 1. {move}! gagne en {n} coup.
    other: 1. {move}! gagne en {n} coups.
  slower: "1. {move} gagne, mais plus lentement : en {n} coups au lieu de {task}."
  loses:
    one: 1. {move}? perd aussitôt, sur {line}
    other: "1. {move}? perd en {n} coups : {line}"
  twice: "{move} isole la tuile {cell}, si bien que {player} joue deux fois."
  holds: 1. {move} ne perd pas en {n} coups.
  again: 1. {move}? fait rejouer {player}, mais ne gagne pas en {n} coups.
  fails: 1. {move}? ne gagne pas en {n} coups, à cause de {reply}.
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
  to-cells: "{n} des coups en {cells}"
  blocking: "{n} autres coups qui bloquent {line}"
  breaking: "{n} autres coups qui cassent {line}"
  more: "{n} autres coups"
  double: le coup double {moves}
  doubles:
    one: le coup double {moves}
    other: "{n} coups doubles, comme {moves}"
  moving:
    cell-with: "le déplacement de {members} vers {names}"
    cell-any: "tout déplacement vers {names}"
    cell-but: "tout déplacement vers {names}, sauf depuis {members}"
    tile-with: "le déplacement de {names} vers {members}"
    tile-any: "tout déplacement de {names}"
    tile-but: "tout déplacement de {names}, sauf vers {members}"
  placing:
    cell-with: "la face {members} en {names}"
    cell-any: "toute tuile en {names}"
    cell-but: "toute tuile sauf {members} en {names}"
    tile-with: "la face {names} en {members}"
    tile-any: "la face {names} n’importe où"
    tile-but: "la face {names} n’importe où sauf en {members}"
hint:
  look: Regardez la {line} qui passe par {cells}.
  danger: Le danger vient de la {line} qui passe par {cells}.
  stranded: "{player} doit ramener une tuile isolée."
  tied: À 9 contre 9, {player} doit porter une tuile d’une moitié de la table à l’autre.
  near: Regardez près de {cell}.
  idea: Trouvez un coup qui {does}.
  next-too: Le coup suivant en fait autant.
  next: Le coup suivant {does}.
  blocked: Si {opponent} bloque, vous avez un autre coup, qui {does}.
  threat: "{opponent} menace de jouer {move}."
  answers: Trouvez un coup qui prépare une parade à {threat}.
  answers-winning: Trouvez un coup après lequel {threat} perdrait aussitôt.
  harmless:
    one: Trouvez le seul coup qui ne perd pas aussitôt.
    other: Trouvez le seul coup qui ne perd pas en {n} coups.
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
  resigned: "{opponent} a abandonné : {player} a gagné."
  forced: La partie n’est pas finie, mais {player} a un gain forcé.
  unfinished: La partie n’est pas finie.
  had-a-win: Pourtant, {opponent} avait un gain forcé sur la table.
  lost-already: "{opponent} était déjà perdant au début du relevé."
  lost-with:
    one: "En regardant {within} coups à l’avance, {opponent} a perdu la partie par {move}, qui perd aussitôt."
    other: "En regardant {within} coups à l’avance, {opponent} a perdu la partie par {move}, qui perd en {n} coups."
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
      one: "{n} coup laissé sans verdict par --timeout"
      other: "{n} coups laissés sans verdict par --timeout"
