# Errors in the record of a game.
move: "move {number} of the game: {cause}"
start: "the starting position: {cause}"
unclosed: 'this comment has no "{mark}", so nothing after it was read'
wrapped: 'this line may go on with the game above, or start another: for one game, join the lines or number the moves, as in "1. a1 b1 2. c2"; for two, put a blank line or a result between them'
wrong-result: 'the result "{result}" contradicts the moves, by which {player} completes a line: 1-0 is a win for Blue, who starts unless the first move is numbered "1..."'
two-results: "the game has results that contradict each other: {results}"
who-starts: '"1..." says that Green starts, but Blue is given as the first player: change one of them'
other-rules: "the game is played under {rules}, but the first one under {first}: a pack has one set of rules"
simple: "the simple rule"
advanced: "the advanced rule"
with-tiles: "{rules}, tiles {tiles}"
with-reading: "{rules}, lone tile {reading}"
unreached: "no game was found that reaches its starting position"
