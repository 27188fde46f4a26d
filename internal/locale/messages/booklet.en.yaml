tagline:
  win: Find the forced win
  save: Find the only move
contents: Contents
introduction: Introduction
rules: The rules
guide: How to use this book
puzzles: The puzzles
range: Puzzles {first} to {last}
see:
  hints: "Hints: page {n}"
  solutions: "Solutions: page {n}"
goals: "Five in a row wins: of one colour under the simple rule, and of any colours whose strokes join up under the advanced rule."
solutions: Solutions
diagrams:
  heading: The diagrams
  text: >-
    Letters name the columns, and numbers the rows. While tiles remain to be laid, both hands are shown under
    the table. The black dots give the difficulty, from one to five. If you are stuck, try the hints before
    the solution.
notation:
  heading: Writing moves
  text: >-
    d4 lays a tile on d4, and c3-d4 moves one from c3 to d4. Your moves are numbered, and your opponent’s
    reply follows each of them; 1… marks a reply that stands alone. Beyond the diagram, column _a is left of
    column a, and row _1 is above row 1.
strokes:
  heading: Writing strokes
  text: >-
    In a move, a stroke is a letter: h for ─ (horizontal), v for │ (vertical), d for ╲ (down to the right) and
    u for ╱ (up to the right). d4=hu lays a tile so that it shows h and u, or turns the tile on d4 that way.
    A falling diagonal needs ╲ on each of its tiles, and a rising diagonal ╱.
words:
  heading: The words of the solutions
  text: >-
    A four is a line that lacks only one tile, and a three lacks two. A three is open if one more tile would
    make it a four with both ends free. A threat is a win that you could force if your opponent passed. To cut
    off a tile is to strand it, and a tile is pinned if moving it would cut off others of its colour. A dual is
    a second way to win after the key.
unique:
  line:
    heading: One solution
    text: >-
      Every win has been proved by computer. There is no quicker one, and only one first move, the key, wins
      in time. Along the main line, each of your later moves is the only one too, except the one that
      completes the line. Other defences, even equally long ones, may leave you several ways to win.
  key:
    heading: One first move
    text: >-
      Every win has been proved by computer. There is no quicker one, and only one first move, the key, wins
      in time, unless the solution names others. After the key there may be several ways on, and the solution
      gives one.
reading:
  heading: Reading a solution
  text: >-
    The main line is in bold, and the diagram shows where it ends. Each tile that was played bears the number
    of its last move, a dotted outline marks a cell that a tile has left, and the completed line is on a wide yellow band.
    A narrower, violet band marks another line that the idea names, and a dashed box the cell of a tile that is
    cut off or pinned. Then come the idea, the key, the defences that matter, and any try: a tempting move that
    fails. “!” marks the key, and “?” a try.
lesson:
  idea: Idea
  key: Key
  variations: Variations
  try: Try
  tries: Tries
hints:
  heading: Hints
  text: Read one hint, and try again. The first says where to look, the second gives the idea, and the third the tile or the cell.
  first: First hints
  second: Second hints
  third: Third hints
cut-out:
  heading: Tiles to cut out
  text: Photocopy this page, stick the copy on card, and cut along the grey lines.
  simple: Under the simple rule, ignore the strokes.
