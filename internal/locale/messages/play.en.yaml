# The words of the play command.
welcome: Type a move, or hint, undo, skip, solution, help or quit.
thinking: Thinking…
puzzle: Puzzle {number} of {all}
titled: "{heading}: {title}"
difficulty: (difficulty {n} of 5)
task:
  save:
    one: Find the only move that does not lose at once.
    other: Find the only move that does not lose within {n} moves.
  win:
    one: Win with this move.
    other: Win in {n} moves.
  more:
    one: Win with this move.
    other: Win in {n} more moves.
hint: "Hint {number} of {all}: {hint}"
right: Right. {reply}
again: That strands one of your own tiles, so you move again.
wrong: "No: {why}"
after: After {moves}, {reply}
revealing: "{opponent}’s reply would give the answer away."
taken-back:
  reply: Your move is taken back. Try again, or type why to see that reply.
  table: Your move is taken back. Try again, or type why to see the table.
punished: "{opponent} wins: {line}"
would-follow: That is what would follow. Type table to see the game as it stands.
solved: Solved! {line}
solution: "Solution: {line}"
idea: "The idea: {idea}"
press-enter: Press Enter for the next puzzle.
solved-none: You solved 0 of {all}.
solved-some: You solved {n} of {all}, {clean} at the first try with no hint.
go-on: To go on from here, add --start {number}.
go-where: Type go and a number from 1 to {all}.
no-undo: There is no move to take back.
no-wrong-move: There is no wrong move to show.
one-move: Type one move at a time. {how}
did-you-mean: That is neither a move nor a command. Did you mean {command}?
not-understood: That is neither a move nor a command. Type help for the commands.
no-win: there is no forced win within {n}, so there is nothing to play
no-save: there is no sound save within {n}, so there is nothing to play
unreadable: "the moves could not be read: {cause}"
timed-out: "{subject}: undecided, as the --timeout of {timeout} ran out"
computer-move: the computer’s move
aim:
  simple: Fill five cells in a row, a column or a diagonal with your own tiles.
  advanced: >-
    Complete a straight stroke across five tiles, of either colour. The strokes are h ─, v │, d ╲ and u ╱.
    A turn swaps h with v, and d with u.
coordinates: Column _a is left of column a, and row _1 is above row 1.
how:
  first:
    simple: "The first tile goes on a1: type a1."
    advanced: The first tile goes on a1. Type its strokes too, as in {example}.
  placing:
    simple: To lay a tile, type its cell, as in d4.
    advanced: To lay a tile, type its cell and its strokes as it is to lie, as in d4=hu.
  moving:
    simple: To move a tile, type its cell and where it goes, as in c3-d4.
    advanced: To move a tile, type c3-d4. To turn one, type its new strokes, as in c3=v.
# What may be typed for each command. The first word is its name. English is always understood.
words:
  hint: hint h
  advice: hint h
  undo: undo u back
  why: why w
  table: table t show board
  solution: solution show-solution solve
  skip: skip s next n
  go: go goto
  resign: resign
  help: help ?
  quit: quit q exit
about:
  hint: "give a hint: where to look, then the idea, then the tile or cell"
  advice: suggest the move that the strongest level would play
  undo: take back your last move and the reply
  why: show the refutation of your wrong move
  table: draw the table again
  solution: show the solution and its idea, and go on to the next puzzle
  skip: go on to the next puzzle
  go: go to a puzzle by its number, as in go 7
  resign: give up the game
  help: show this help
  quit: stop playing
game:
  welcome: You play {player}, against the computer at level {level} (seed {seed}).
  commands: Type a move, or hint, undo, resign, help or quit.
  stranded: You must bring back one of your stranded tiles.
  hands-empty: Both hands are empty. {how}
  hint:
    win: "Hint: {move} wins in {n}."
    loss: "Hint: {opponent} can win in {n} whatever you do. Try {move}."
    open: "Hint: try {move}. It does not lose within {n}."
  no-hint: "There is no hint: the --timeout ran out."
  won: You win!
  lost: The computer wins.
  undo-or-stop: Type undo to try another move, or press Enter to stop.
  record: "The record of the game, for fivefive review:"
  computer: "{player} is level {level}, seed {seed}."
  kept: The game is kept in {file}
  not-kept: "the game could not be kept in a file: {cause}"
  kept-earlier:
    one: A game that was cut short is kept in {file}
    other: "{n} games that were cut short are kept, the latest in {file}"
