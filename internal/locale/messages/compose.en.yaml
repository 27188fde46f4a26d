# What polish says, and what contradicts a sketch.
version:
  one: "Version {number}, with {n} tile: {changes}."
  other: "Version {number}, with {n} tiles: {changes}."
tile:
  blue: blue
  green: green
change:
  between: "; "
  none: no change, as it is sound and has no idle tile
  remove: take off {tile} {from}
  add: add {tile} {laid}
  move: move {tile} {from} to {to}
  turn: turn {tile} {from} to show {strokes}
  exchange: exchange {tile} {from}={was} for {strokes}
position: "Position: {position}"
none: >-
  No version was found, though one may exist. Try a lower --unique or a higher --max, or give
  --keep only the few cells that make the idea, so that the rest can be filled in afresh.
timed-out:
  one: The time ran out, with {n} version found.
  other: The time ran out, with {n} versions found.
written: wrote {file}
illegal-key: "the solution's key cannot be kept: {cause}"
key: "the key {key} cannot be played in this sketch: {cause}"
sketch:
  empty: the sketch has no tile
  large: a table that holds this sketch has at least {n} tiles, which is more than the phase or --max-tiles allows
  line: the sketch already has a complete line, from {from} to {to}
  unfit: the tile on {cell} is not one that the player to move can play so
  phase: no such move to {cell} can be made in the phase asked for
  reserved: "{cell} cannot hold a tile, since it has one already or is to stay empty"
  spent: the tile for {cell} is not left in its owner's hand
  strokes: a tile for {cell} shows strokes under the advanced rule, and none under the simple rule
  taken: "{cell} is taken"
  walled: no tile can touch {cell}, since every cell around it is to stay empty
