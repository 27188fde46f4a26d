# The captions of a diagram in the terminal. The reader of saved diagrams knows these words.
to-move: "{rule}. {player} to move."
won: "{rule}. {player} has won."
hand: "{player}'s hand: {tiles}"
empty: empty
tiles:
  one: "{n} tile"
  other: "{n} tiles"
lone-tile: "Lone tile: {reading}"
stranded: "Stranded: {cells}"
position: "Position: {position}"
