to-move: "{rule}. Trait à {player}."
won: "{rule}. {player} a gagné."
hand: "Main de {player} : {tiles}"
empty: vide
tiles:
  one: "{n} tuile"
  other: "{n} tuiles"
lone-tile: "Tuile seule : {reading}"
stranded: "Tuiles isolées : {cells}"
position: "Position : {position}"
