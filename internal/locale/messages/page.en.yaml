# The exported web page.
needs-script: This page needs JavaScript. Turn it on, and load the page again.
old-browser: This browser is too old to open the puzzles. Try a newer one.
no-storage: This browser refuses to store your progress. Keep the page open, or allow it to store data.
no-such-puzzle: There is no puzzle “{name}” on this page, so here is puzzle {number}.
unprepared: The puzzle could not be prepared ({why}).
home: Workbench
puzzles: Puzzles
previous: Previous puzzle
next: Next puzzle
hint: Hint
undo: Undo
restart: Restart
solution: Solution
take-back: Try again
reveal: Show why
forget: Clear progress
forget-ask: Forget which of these puzzles you have solved?
goal:
  simple: "Le 5/5 is a tile game: five in a row of one colour wins."
  advanced: "Le 5/5 is a tile game: five in a row wins, in any colours, if their strokes join up."
progress:
  solved:
    one: "{n} of {total} solved"
    other: "{n} of {total} solved"
  helped:
    one: "{n} more with hints"
    other: "{n} more with hints"
  seen:
    one: "{n} solution seen"
    other: "{n} solutions seen"
standing:
  hinted: hint taken
  solved: solved
  helped: solved with hints
  seen: solution seen
idea: "The idea: {idea}"
played: You play {move}.
hands-empty: Both hands are empty, so the tiles on the table now move.
left:
  one: You have {n} move left, so it must complete a line.
  other: You have {n} moves left.
right:
  move: "{move} is right."
  again: "{move} is right. It strands one of your tiles alone, so you move again."
reply:
  forced: It strands one of your tiles, so you must bring that back, as with {back}.
  once: "{opponent} answers {reply}."
  twice: "{opponent} answers {reply}, which strands their own tile on {lone} alone, so they move again: {second}."
  no-win: You can no longer win in time.
  line: That completes a line.
  kept-back: "{opponent}’s answer would give the solution away."
wrong:
  fails: "{move} fails."
  again: "{move} lets you move again, but you can no longer win in time."
  last: "{move} does not complete a line, and it was your last move."
  slow: "{move} wins, but too slowly: it takes {n} moves, and you have {left}."
  loses:
    one: "{move} loses: it lets {opponent} win in {n} move."
    other: "{move} loses: it lets {opponent} win in {n} moves."
solved:
  alone: Solved!
  helped: Solved, with hints.
  seen: Well played, though you had seen the solution.
  win: "{move} completes the line."
  save:
    one: "{move} is the only move that does not lose at once."
    other: "{move} is the only move that does not lose within {n} moves."
advice:
  preparing: Wait while the puzzle is prepared.
  wait: Wait for the answer.
  watch: Watch the solution, or press Undo to take over.
  retry: Press Try again.
  take-back: Press Try again, or tap the table.
  retry-or-reveal: Try again, or press Show why, which counts as a hint.
  next: Go on to the next puzzle.
ending:
  some: "That was the last puzzle: {progress}. Go back to puzzle {number}, which is still to solve."
  all: "That is the end: {progress}. Thank you for playing! Pick any puzzle in the list to play it again."
help:
  open: How to play
  close: Back to the puzzle
  pointer:
    heading: Mouse and touch
    text: >-
      Dots mark where you can play. Pick a tile and then a dot, or drag the tile there. To turn a tile,
      pick it and press Turn.
  keys:
    heading: Keyboard
    text: >-
      Tab reaches the table and your hand. The arrow keys move, Enter picks and Escape puts down. T turns,
      H gives a hint, U undoes, and N and P change puzzle.
  notation:
    heading: How moves are written
    text: >-
      d4 lays a tile on d4, and c3-d4 moves one. d4=hu lays or turns a tile so that it shows h and u. The
      strokes are h ─, v │, d ╲ and u ╱. Column _a is left of column a, and row _1 is above row 1.
