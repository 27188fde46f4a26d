package record

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// summary gives each game's moves, or its error, with | between them.
func summary(input string, options puzzle.ReadOptions) string {
	var all []string
	for game, err := range Read("f", strings.NewReader(input), options) {
		if err != nil {
			all = append(all, err.Error())
		} else {
			all = append(all, text.Join(game.Moves, " "))
		}
	}
	return strings.Join(all, "|")
}

const game = "e5 f5 f4 e4 d4 g4 d3 f3 d6 g3"

const won = "e5 e6 f5 f6 g5 d7 h5 d5 i5"

func TestOneGameHoweverItIsWritten(t *testing.T) {
	const numbered = "1. e5 f5 2. f4 e4 3. d4 g4 4. d3 f3 5. d6 g3"
	records := []string{
		game, "[" + strings.ReplaceAll(game, " ", ", ") + "]", `"` + game + `",`,
		"1. e5 f5\n2. f4 e4\n3. d4 g4\n\n4. d3 f3\n5. d6 g3",
		"1.e5 f5 2.f4 e4 3.d4 g4 4.d3\n4...f3 5.d6 g3",
		"1. e5\n2. f5\n3. f4\n4. e4\n5. d4\n6. g4\n7. d3\n8. f3\n9. d6\n10. g3",
		"1. e5 f5 (the usual reply) 2. f4 (2. d5 c5) e4\n3. d4 g4 4. d3 f3 5. d6 g3",
		"1. e5 f5 {a comment, #1\nof 3. lines,\nwith a1} 2. f4 e4 # {\n3. d4 g4 4. d3 f3 5. d6 g3",
		"1 e5 f5\n2 f4 e4\n3\td4\tg4\n4 d3 f3 5 d6 g3 0 - 1",
		"1. e5 f5 f4 e4 d4 g4\n4. d3 f3 d6 g3",
		strings.ReplaceAll(game, " ", "\n"), strings.ReplaceAll(game, " ", "\n\n") + "\n", "e5 f5\nf4 e4\nd4 g4\nd3 f3\nd6 g3",
		"1,e5,f5\n2,f4,e4\n3,d4,g4\n4,d3,f3\n5,d6,g3",
		"e5 f5 f4 e4 d4 g4\nd3 f3 d6 g3", "e5 f5 f4\ne4 d4 g4\nd3 f3 d6\ng3 *",
		"1. e5 f5 (1... d5 2. h5 (2. g6 {or :) #2}\n1-0) i5 Blue wins) 2. f4 e4 (Green wins)\n3. d4 g4 4. d3 f3 5. d6 g3",
		"1. e5 $1 f5$4 2. f4± e4 +- 3. d4 = g4 -/+ 4. d3 = f3 ⩲ 5. d6!? ∞ g3+-",
		"```\n" + numbered + "\n```", "1. e5 → f5↑ 2. f4 e4 3. d4 g4 4. d3 f3 5. d6 g3",
		"[Event \"Club night #2\"]\n[Result \"0-1\"]\n\n1. e5 {the centre} f5 2. f4! e4 # so far\n3. d4 g4 4. d3 f3 5. d6 g3# 0-1",
	}
	for _, end := range []string{"0-1", "1–0", "1 - 0", "(1-0)", "1:0", "½-½", "1/2-1/2", "*", "Green wins.", "Bleu abandonne", "Result: 0-1",
		"0-1 (time)", "Blue resigns 0-1", "Green wins by resignation", "Blue loses", "Victoire de Vert", "match nul", "(Green wins)",
		"resign", "Blue gives up", "and Green wins", "et Bleu abandonne", "Winner: Green",
	} {
		records = append(records, numbered+" "+end, game+"\n"+end)
	}
	for i, letter := range numbered {
		if letter == ' ' {
			records = append(records, numbered[:i]+"\r\n"+numbered[i+1:]+" 0-1", numbered[:i]+"\n"+numbered[i+1:])
		}
	}
	for _, record := range records {
		if got := summary(record+"\n"+record, puzzle.ReadOptions{}); got != game+"|"+game {
			t.Errorf("%q, twice, gives %s", record, got)
		}
	}
}

func TestGamesAreKeptApart(t *testing.T) {
	const other = "a1 b1 c1 d1"
	for _, input := range []string{
		game + "\n" + other, "1. " + game + "\n2. " + other, "1) 1. " + game + "\n2) 1. a1 b1 2. c1 d1",
		"1. e5 f5 2. f4 e4 3. d4 g4 4. d3 f3 5. d6 g3\n" + other, game + " 0-1 " + other,
	} {
		if got := summary(input, puzzle.ReadOptions{}); got != game+"|"+other {
			t.Errorf("%q gives %s", input, got)
		}
	}
}

func TestWhoWon(t *testing.T) {
	blue, green := Result{Decided: true}, Result{Decided: true, Winner: puzzle.Green}
	for input, want := range map[string]Result{
		won: blue, won + " 1-0": blue, "1... " + won + " 0-1": green, "1… " + won: green, "..." + won: green, "1. ... " + won + " Vert gagne": green,
		"e5 e6 f5 f6\ng5 g6 h5\nh6 d5": blue, game: {}, game + " *": {}, game + " draw": {}, game + " (loses)": {},
		game + " 0-1": green, game + "\n(1-0)": blue, game + " Green loses": blue,
		game + " resigns": Resignation(puzzle.Blue), game + " Green resigns 1-0": Resignation(puzzle.Green),
		game + "  # Green resigns. Blue is level 2, seed 3.": Resignation(puzzle.Green), game + "\nAbandon de Bleu": Resignation(puzzle.Blue),
		game + " 1-0 {Vert abandonne}": Resignation(puzzle.Green), game + " Green wins by resignation": Resignation(puzzle.Blue),
	} {
		var got []Result
		for game, err := range Read("", strings.NewReader(input), puzzle.ReadOptions{}) {
			winner, decided := game.Winner()
			if got = append(got, Result{decided, winner, game.Result.Resigned}); err != nil {
				t.Errorf("%q: %v", input, err)
			}
		}
		if len(got) != 1 || got[0] != want {
			t.Errorf("%q gives %#v, want %#v", input, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for input, want := range map[string]string{
		"1. e5 f5\n2. f4 a9\n3. d4 g4\na1 b1 c1 d1": "f:2: move 4 of the game: ",
		"1. e5 f5 2. f4 e4\n3. d4 oops\n4. d3":      `f:2: "oops"`,
		"e5 f5 f4 e4 d4 g4\nd3 e3 d2 c2":            "f:2: this line may go on with the game above, or start another",
		"e5\nf5\nz9\ne4\nd4":                        "f:3: move 3 of the game",
		won + " 0-1":                                `f:1: the result "0-1" contradicts the moves, by which Blue`,
		won + "# Blue resigns":                      `the result "Blue resigns" contradicts`,
		won + " (½-½)":                              `the result "½-½" contradicts`,
		"[Result \"0-1\"]\n" + won:                  `f:2: the result "0-1" contradicts`,
		"1. e5 f5 [1... d5] 2. f4":                  `f:1: "[1" is not a move`,
		"Club night\n" + won:                        "such as d4|" + won,
		"a1 b1 Blue resigns 1-0":                    "results that contradict each other",
		"position: simple:b:\n1... a1":              "says that Green starts",
		"a1 b1 (c1 (d1)\nc1":                        `f:1: this comment has no ")"`,
		"lone_tile: now\na1":                        "f:2: the starting position: the input says now, but --lone-tile says next-turn",
		"simple:b:BB\na1":                           "f:2: the starting position: Blue is to move with 2",
		"a1 b1 1-0 oops b1":                         `f:1: "oops"`,
		"a1 b1\na1 {oops\na1 b1":                    `f:2: this comment has no "}"`,
		"a1 b1-":                                    `f:1: "b1-"`,
	} {
		if got := summary(input, puzzle.ReadOptions{LoneTile: new(puzzle.LoneTileNextTurn)}); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", input, got, want)
		}
	}
}

func TestRecordsRoundTrip(t *testing.T) {
	source := testpos.NewSource(1)
	for i := range 60 {
		p := source.Position().WithLoneTile(puzzle.LoneTile(i % 2)).Shift(puzzle.Cell{Col: i%3 - 1})
		if i%5 == 0 {
			p, _ = p.Rules().Position(p.ToMove(), nil)
		}
		given := Game{Start: p}
		for moves := p.Moves(); len(moves) > 0 && len(given.Moves) < 24; moves = p.Moves() {
			move := moves[source.IntN(len(moves))]
			given.Moves = append(given.Moves, move)
			p, _ = p.Play(move)
		}
		if !p.Finished() && i%3 == 0 {
			given.Result = Resignation(puzzle.Colour(i % 2))
		}
		commented := given
		commented.Comment = "A long\ngame"
		record := fmt.Sprintf("%v\n%v", Game{Start: p}, commented)
		count := 0
		for read, err := range Read("", strings.NewReader(record), puzzle.ReadOptions{}) {
			if read.Line, count = 0, count+1; err != nil || !reflect.DeepEqual(read, given) || read.Positions()[len(read.Moves)] != p {
				t.Fatalf("%s\nreads as %v, %v", record, read, err)
			}
		}
		if count != 1 {
			t.Fatalf("%s\nholds %d games", record, count)
		}
	}
}

func TestStoreLeadsUpToAStartingPosition(t *testing.T) {
	var store Store
	var refused []string
	input := "simple:g://2G1B/2GBGB/3GB c6 f3\nd4=h e4=d"
	for game, err := range Read("f", strings.NewReader(input), puzzle.ReadOptions{}) {
		if err = cmp.Or(err, store.Add(game)); err != nil {
			refused = append(refused, err.Error())
		}
	}
	if store.Count() != 1 || len(refused) != 1 || !strings.HasPrefix(refused[0], "the game is played under the advanced rule") {
		t.Fatalf("%d games; refused: %q", store.Count(), refused)
	}
	want, _ := puzzle.ParsePosition("simple:g://2G1BB/2GBGB/3GB/2G")
	for moves := range store.All() {
		if got, illegal := (puzzle.Position{}).Play(moves...); illegal != nil || got.ID() != want.ID() {
			t.Errorf("%v reaches %v (%v)", moves, got, illegal)
		}
	}
}
