package locale

var english = Words{
	Lang:         "en",
	DefaultTitle: "Le 5/5 puzzles",
	Tagline:      "Find the forced win",
	Players:      [2]string{"Blue", "Green"},
	Hands:        [2]string{"Blue’s hand", "Green’s hand"},
	Variants:     [2]string{"Simple rule", "Advanced rule"},
	WinInOne:     "{player} to play and win in 1 move",
	WinIn:        "{player} to play and win in {n} moves",
	OnePuzzle:    "1 puzzle",
	Puzzles:      "{n} puzzles",
	Puzzle:       "Puzzle {n}",
	Difficulty:   "Difficulty {n} of 5",
	Stranded:     "Stranded",
	Rules: []Section{
		{"The table", "Blue (dark squares) and Green (light discs) have nine tiles each. There is no board: " +
			"the grid goes on beyond the diagram. Two tiles touch if they share a side or a corner."},
		{"Winning", "A line is five cells in a row, a column or a diagonal. Under the simple rule, fill one with " +
			"tiles of your own colour. Under the advanced rule, colours do not count: a line is complete when each " +
			"of its tiles shows the stroke that runs along it, and whoever completes it wins."},
		{"Laying tiles", "While you have tiles in hand, lay one on an empty cell that touches a tile. Under the " +
			"advanced rule, you choose the tile and which way it is turned."},
		{"Moving tiles", "Once both hands are empty, move one of your own tiles to an empty cell that touches " +
			"another tile of the main group, which is the largest group of touching tiles (in a tie, you choose). " +
			"The tile keeps its strokes. Under the advanced rule, you may instead give one of your tiles a quarter " +
			"turn where it lies, if that changes its strokes. Nobody may pass."},
		{"Stranded tiles", "A move may split the table. Tiles outside the main group are stranded, and are drawn " +
			"in a dashed box. If you have any, you must bring one back. If a move on an unsplit table strands " +
			"exactly one tile, its owner moves next: strand one of your own, and you move twice in a row."},
		{"The task", "To win in 3 is to complete a line by your third move, whatever your opponent does. " +
			"Only your own moves count, and a double move counts as two."},
	},
	Booklet: Booklet{
		Rules:     "The rules",
		Solutions: "Solutions",
		CutOut:    "Tiles to cut out",
		Notation: Section{"Notation", "d4 lays a tile on d4, and c3-d4 moves one. Strokes are h (horizontal), " +
			"v (vertical), d (down to the right) and u (up to the right): d4=hu lays a tile so that it shows h and u, " +
			"or turns the tile on d4 that way. Column _a is left of column a, and row _1 is above row 1."},
		CutOutHelp:   "Stick this page on card, and cut along the grey lines. Under the simple rule, ignore the strokes.",
		CutOutSet:    "Tile set: {tiles}",
		OnlyWinInOne: "No other move completes a line.",
		OnlyKey:      "No other first move wins in {n}.",
		SeveralKeys:  "Several first moves win in {n}: {moves}.",
		AndMore:      "{moves} and {n} more",
		KeyLevel:     "No other first move wins in {n}; later there may be several ways on.",
		LineLevel:    "Against this defence, each of {player}’s moves but the last is the only one that wins in time.",
		Strict:       "Against every longest defence, each of {player}’s moves but the last is the only one that wins in time.",
		DoubleMove:   "{move} strands a lone tile, so {player} moves again.",
		OtherTiles:   "Special tile set",
	},
	Page: Page{
		HowToPlay:   "How to play",
		AllPuzzles:  "Puzzles",
		Table:       "The table",
		NeedsScript: "This page needs JavaScript.",
		OldBrowser:  "This browser is too old to open the puzzles.",
		Controls: []Section{
			{"Mouse and touch", "Dots mark where you can play. To lay a tile, pick a dot; under the advanced rule, " +
				"first pick the tile in your hand, and pick it again to turn it. To move a tile, pick it, then a dot. " +
				"To turn a tile on the table, pick it, then press Turn."},
			{"Keyboard", "Tab reaches the table and your hand. On the table, the arrow keys move, and Enter or " +
				"Space picks. T turns, H gives a hint, U undoes, N and P change puzzle, and Escape puts a tile down."},
		},
		Hint:          "Hint",
		Undo:          "Undo",
		Restart:       "Restart",
		ShowSolution:  "Solution",
		Previous:      "Previous puzzle",
		Next:          "Next puzzle",
		Turn:          "Turn",
		TakeBack:      "Try again",
		Forget:        "Clear progress",
		ForgetAsk:     "Forget which of these puzzles you have solved?",
		Progress:      "{solved} of {n} solved",
		MarkSolved:    "solved",
		MarkSeen:      "solution seen",
		Lay:           "Lay a tile on a dot.",
		ChooseAndLay:  "Pick a tile in your hand, then a dot.",
		Move:          "Pick one of your tiles to move.",
		MoveOrTurn:    "Pick one of your tiles to move or turn.",
		MustBringBack: "You must bring back a stranded tile.",
		Selected:      "Now pick a dot.",
		NotThere:      "You cannot play there: pick a dot.",
		NotThatTile:   "You cannot move that tile now.",
		ChooseFirst:   "Pick a tile first.",
		Good:          "{move} is right.",
		Replied:       "{opponent} answers {reply}.",
		RepliedTwice:  "{opponent} moves twice: {reply}.",
		MoveAgain:     "Your lone tile is stranded, so you move again.",
		OneMoveLeft:   "Now complete the line.",
		MovesLeft:     "{n} moves left.",
		Refuted:       "{move} fails: after {reply} there is no win in time.",
		Loses:         "{move} loses: {opponent} completes a line with {reply}.",
		NoLine:        "{move} does not complete a line, and it was your last move.",
		NoWinAfter:    "{move} lets you move again, but there is no win in time.",
		Solved:        "Solved! {move} completes the line.",
		Shown:         "{move} completes the line.",
		Empty:         "empty",
		Playable:      "playable",
		Strokes:       [4]string{"horizontal", "vertical", "down to the right", "up to the right"},
	},
	Hints: Hints{
		Win:          "You can complete a line now.",
		DoubleMove:   "Strand one tile of your own, and move twice.",
		Block:        "Your opponent threatens to complete a line.",
		DoubleThreat: "Threaten to complete a line on two cells at once.",
		Threat:       "Threaten to complete a line.",
		Quiet:        "The move is quiet: it makes no direct threat.",
		Lift:         "Move the tile on {from}.",
		Turn:         "Turn a tile where it lies.",
		Cell:         "Lay a tile on {to}.",
		Row:          "Lay a tile in row {row}.",
		Move:         "Play {move}.",
	},
}
