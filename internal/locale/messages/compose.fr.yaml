version:
  one: "Version {number}, à {n} tuile : {changes}."
  other: "Version {number}, à {n} tuiles : {changes}."
tile:
  blue: tuile bleue
  green: tuile verte
change:
  between: " ; "
  none: aucun changement, car le problème est correct et sans tuile inutile
  remove: retirer la {tile} en {from}
  add: ajouter une {tile} en {laid}
  move: déplacer la {tile} de {from} en {to}
  turn: faire pivoter la {tile} en {from} pour montrer {strokes}
  exchange: échanger la {tile} {from}={was} contre {strokes}
position: "Position : {position}"
none: >-
  Aucune version n’a été trouvée, mais il en existe peut-être. Essayez un --unique plus bas ou un --max plus
  haut, ou ne donnez à --keep que les quelques cases qui font l’idée, pour que le reste soit rempli à neuf.
timed-out:
  one: Le temps est écoulé, avec {n} version trouvée.
  other: Le temps est écoulé, avec {n} versions trouvées.
written: "fichier écrit : {file}"
illegal-key: "la clé de la solution ne peut pas être gardée : {cause}"
key: "la clé {key} ne peut pas être jouée dans cette esquisse : {cause}"
sketch:
  empty: l’esquisse n’a aucune tuile
  large: une table qui contient cette esquisse a au moins {n} tuiles, plus que ne le permet la phase ou --max-tiles
  line: l’esquisse a déjà une ligne complète, de {from} à {to}
  unfit: le joueur au trait ne peut pas jouer ainsi la tuile en {cell}
  phase: un tel coup en {cell} est impossible dans la phase demandée
  reserved: "{cell} ne peut pas recevoir de tuile, car elle en a déjà une ou doit rester vide"
  spent: la tuile prévue en {cell} n’est plus dans la main de son propriétaire
  strokes: une tuile en {cell} porte des traits en règle avancée, et aucun en règle simple
  taken: "la case {cell} est occupée"
  walled: aucune tuile ne peut toucher {cell}, car toutes les cases voisines doivent rester vides
