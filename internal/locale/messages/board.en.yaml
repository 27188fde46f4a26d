# The board of the web page and of the workbench.
table: The table
empty: empty
stranded: stranded
playable: playable
turn: Turn
prompt:
  lay: Pick a dot to lay a tile there.
  lay-or-turn: Pick a dot to lay the tile, or press Turn first.
  pick-from-hand: Pick a tile in your hand, then a dot.
  move: Pick one of your tiles on the table to move it.
  move-or-turn: Pick one of your tiles on the table to move or turn it.
  bring-back: "You must bring back a stranded tile: pick yours in its dashed box."
  land: Pick a dot to move the tile there.
  land-or-turn: Pick a dot to move the tile there, or press Turn.
refusal:
  nothing-held: You hold no tile yet.
  taken: That cell is taken.
  not-there: The tile cannot go there.
  not-yours: That tile is not yours.
  not-that-tile: That tile cannot move now.
  cannot-turn: That tile cannot be turned.
