# The layout of the review command. What it says of a game is in explain.LANG.yaml.
type: Type the moves; end with Ctrl-D, or on Windows Ctrl-Z and Enter.
judging: Judging move {number}
mark:
  blunder: "{move} is a blunder."
  missed-win: "{move} is a missed win, looking {n} moves ahead."
  slower-win: "{move} is a slower win."
deeper: "{move} is a blunder, which takes a look {n} moves ahead."
legend:
  played: On the table, ? marks the move played.
  better: On the table, ? marks the move played, and ! where a better one goes.
best-play: "Best play:"
starts: "{player} starts."
