# The words of the game itself, which every area shares.
language: English
name: Le 5/5
title: Le 5/5 puzzles
list:
  and: "{items} and {last}"
  or: "{items} or {last}"
player:
  blue: Blue
  green: Green
hand:
  blue: Blue’s hand
  green: Green’s hand
variant:
  simple: Simple rule
  advanced: Advanced rule
stroke:
  h: horizontal
  v: vertical
  d: down to the right
  u: up to the right
next-turn: Turns always alternate
tiles: "Tiles: {tiles}"
stranded: Stranded
task:
  win:
    one: "{player} to play and win in {n} move"
    other: "{player} to play and win in {n} moves"
  save:
    one: "{player} to play and avoid losing at once"
    other: "{player} to play and avoid losing in {n} moves"
puzzle: Puzzle {n}
puzzles:
  one: "{n} puzzle"
  other: "{n} puzzles"
chapter: Chapter {n}
by: by {author}
difficulty: Difficulty {n} of 5
rules:
  table:
    heading: The table
    text: >-
      Blue (dark squares) and Green (light discs) have nine tiles each, and take turns. There is no board: the
      grid goes on beyond the diagram. Two tiles touch if they share a side or a corner.
  simple:
    heading: Five in a row
    text: >-
      A line is five cells in a row, a column or a diagonal. Under the simple rule, you win by filling one
      with tiles of your own colour.
  advanced:
    heading: The advanced rule
    text: >-
      Each tile shows one to four strokes: horizontal ─, vertical │, down to the right ╲ or up to the right ╱.
      A line is complete when its five tiles, of either colour, all show the stroke that runs along it. Whoever
      completes it wins.
  laying:
    heading: Laying tiles
    text: >-
      While you have tiles in hand, lay one on an empty cell that touches a tile. Under the advanced rule,
      you choose the tile and which way it is turned.
  moving:
    heading: Moving tiles
    text: >-
      Once both hands are empty, move one of your own tiles to an empty cell that touches another tile of the
      main group, which is the largest group of touching tiles (in a tie, you choose). Nobody may pass.
  turning:
    heading: Turning tiles
    text: >-
      Under the advanced rule, a tile that moves keeps its strokes. Instead of moving one of your tiles, you
      may give it a quarter turn where it lies, if that changes its strokes.
  stranded:
    heading: Stranded tiles
    text: >-
      A move may split the table. Tiles outside the main group are cut off, or stranded, and are drawn in a
      dashed box. While any of yours is stranded, you may play no other tile: you must bring one back, by moving
      it to an empty cell of your choice that touches the main group. That takes your whole move.
  now:
    heading: The double move
    text: >-
      If the table was in one piece and a move strands exactly one tile, its owner brings it back at once.
      Strand one of your opponent’s, and that uses up their turn. Strand one of your own, and you move twice in a row.
  next-turn:
    heading: When turns always alternate
    text: >-
      A puzzle marked “Turns always alternate” has no double move. A lone tile’s owner brings it back on
      their next turn.
  win:
    heading: Win in 3
    text: >-
      To win in 3 is to complete a line by your third move, whatever your opponent does. Only your own moves
      count, and a double move counts as two.
  save:
    heading: Avoid losing in 2
    text: >-
      Every move but one lets your opponent force a win within two moves. Find the one move that does not.
