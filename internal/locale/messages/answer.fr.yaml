moves:
  one: "{n} coup"
  other: "{n} coups"
sequences:
  one: "{n} suite de {moves}"
  other: "{n} suites de {moves}"
of: "{name} : {text}"
save: "{player} a un sauvetage en {n}. Seul {key} évite de perdre en {moves}."
win: "{player} gagne en {n}. La seule clé est {key}."
wins: "{player} gagne en {n}, avec {count} clés."
no-win: "{player} n’a pas de gain forcé en {moves} ou moins."
no-save: "{player} n’a pas de sauvetage en {moves} ou moins."
undecided: "Indécis : le temps est écoulé."
keys: "Clés : "
line: "Suite : "
engine:
  sat: Prouvé par SAT.
  search: Prouvé par la recherche.
certificate: "Certificat : {folder}"
not-empty: "{folder} n’est pas vide : indiquez un dossier neuf ou vide"
no-claim: "il n’annonce pas de win_in, il faut donc --win-in"
not-written: "les résultats n’ont pas pu être écrits : {cause}"
reading:
  differs: "Ce verdict dépend de notre lecture de la tuile isolée. Avec --lone-tile {reading} : {verdict}"
  level: Son niveau est {level}.
  holds: Il tient {moves}.
  falls: Sa clé perd en {n}.
  unknown: L’autre lecture de la tuile isolée, {reading}, n’a été comparée que sur {moves}.
progress:
  depth: Recherche d’un gain en {n}
  done: "Terminés : {n}. {text}"
check:
  win: correct, gain en {n}, {level}, prouvé par {engine}
  save: correct, sauvetage en {n}, prouvé par {engine}
  reading: "{text} ; le verdict diffère avec --lone-tile {reading}"
  reading-unknown: "{text} ; non tranché avec --lone-tile {reading}"
  by:
    sat: SAT
    search: la recherche
  unique: "Unicité : {level} ({meaning})"
  level:
    none: il y a plusieurs clés
    key: une seule clé, mais aucune défense la plus longue ne laisse une suite unique
    line: une seule clé, et une seule suite contre l’une des défenses les plus longues
    strict: une seule clé, et une seule suite contre chaque défense la plus longue
  sound: Correct.
  not-sound: "Incorrect :"
  more-duals: "Il y a d’autres duals : --all-duals les donne tous."
  total:
    one: "{n} problème vérifié : {parts}."
    other: "{n} problèmes vérifiés : {parts}."
  count:
    sound:
      one: "{n} correct"
      other: "{n} corrects"
    flawed:
      one: "{n} incorrect"
      other: "{n} incorrects"
    undecided: "{n} indécis"
    refused:
      one: "{n} refusé"
      other: "{n} refusés"
  more: et {n} de plus
analyze:
  legend: Sur la table, {legend}.
  mark:
    win: +N marque les cases où un coup gagne en N
    open: = marque les cases où un coup tient {moves}
    longest: -N marque les cases où un coup résiste le plus longtemps
    loss: -N marque les cases où tout coup perd, en N au plus
  best: "Meilleur jeu : "
  threat: "{player} menace de gagner en {n} par {moves}."
  win: "{player} gagne en {n} par {keys}."
  loss: "{other} gagne en {n}, quoi que joue {player}."
  quiet: Personne ne force le gain en {moves} ou moins, quoi que joue {player}.
  defend: "{player} n’a pas de gain forcé en {moves} ou moins, mais tient jusque-là par {keys}."
  mostly: "{player} n’a pas de gain forcé en {moves} ou moins. La plupart des coups tiennent jusque-là, mais certains perdent."
  value:
    win: Gain en {n}
    loss: Perte en {n}
    open: Tient {n}
    unknown: Inconnu
  rest: tous les autres coups
  all: --all-moves nomme tous les coups.
