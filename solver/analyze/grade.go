package analyze

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Grading is advice about a puzzle; a later release may grade differently. Its moves are in
// the position's own coordinates.
type Grading struct {
	// Difficulty runs from 1 to Max.
	Difficulty int
	// Score is the finer measure that Difficulty is cut from: the sum of the Reasons' points.
	Score   int
	Reasons []Reason
	// Themes holds the tags of [Themes] that apply, sorted.
	Themes []string
}

var errNoResult = errors.New("only a forced win or a save, with its line, can be graded")

// Grade grades a position that is proved to be a win or a save. The result comes from the solver's
// Solve, FindSave or Check. It only searches, whatever the solver's engine.
func Grade(ctx context.Context, s *solver.Solver, p puzzle.Position, result solver.Result) (Grading, error) {
	if max(result.WinIn, result.SaveIn) < 1 || len(result.Keys) == 0 || len(result.Line) == 0 {
		return Grading{}, errNoResult
	}
	f := &facts{Inquiry: s.Searching().Ask(ctx), position: p, result: result, n: max(result.WinIn, result.SaveIn), save: result.SaveIn > 0}
	if f.gather(); f.Err != nil {
		return Grading{}, f.Err
	}
	g := Grading{Reasons: f.reasons(), Themes: f.warned(f.ideas())}
	g.Score = total(g.Reasons)
	g.Difficulty = gradeOf(g.Score)
	return g, f.Err
}

// Warn returns the themes with split and double-move added, if a legal line of p has them.
// These two warn that a puzzle rests on a reading of the rule sheet.
func Warn(themes []string, p puzzle.Position, line []puzzle.Move) []string {
	steps, _ := tactics.Along(p, line) // it is legal
	if slices.ContainsFunc(steps, func(s tactics.Step) bool { return s.Before.Split() || s.After.Split() }) {
		themes = with(themes, Split)
	}
	if slices.ContainsFunc(steps, tactics.Step.Double) {
		themes = with(themes, DoubleMove)
	}
	return themes
}

// warned applies Warn to the main line from each key, since which of them is the first depends
// on how the table is turned. It also warns of an answer that depends on the lone tile.
func (f *facts) warned(themes []string) []string {
	themes = Warn(themes, f.position, f.result.Line)
	for _, key := range f.result.Keys {
		both := slices.Contains(themes, Split) && slices.Contains(themes, DoubleMove)
		if !both && key != f.result.Line[0] && f.position.InHand() < 2*f.n-1 {
			themes = Warn(themes, f.position, f.lineFrom(key))
		}
	}
	if !slices.Contains(themes, DoubleMove) && f.restsOnReading() {
		return with(themes, DoubleMove)
	}
	return themes
}

// restsOnReading reports whether the two readings of the lone tile give another N, other keys,
// another level, or a save that holds under only one. Unlike [solver.OtherReading] it never gives up.
func (f *facts) restsOnReading() bool {
	// A reading says who moves after a tile is moved, so it has no say in the last move that is looked at.
	moves := 2*f.n - 2
	if f.save {
		moves = 2*f.n + 1
	}
	if f.position.InHand() >= moves {
		return false
	}
	under := func(reading puzzle.LoneTile) solver.Report {
		claim := puzzle.Puzzle{Position: f.position.WithLoneTile(reading), WinIn: f.result.WinIn, SaveIn: f.result.SaveIn}
		report, err := f.Solver.Check(f.Ctx, claim, solver.CheckOptions{Unique: puzzle.LevelNone})
		f.Keep(err)
		return report
	}
	a, b := under(puzzle.LoneTileNow), under(puzzle.LoneTileNextTurn)
	return a.WinIn != b.WinIn || a.SaveIn != b.SaveIn || a.Holds != b.Holds || a.Unique != b.Unique || !slices.Equal(a.Keys, b.Keys)
}

// Max is the greatest grade; the least is 1.
const Max = len(leastScores) + 1

// leastScores holds the least score of each grade from 2 up.
var leastScores = [...]int{13, 29, 43, 51}

// HardestObvious is the highest grade of a puzzle whose key a shallow player finds.
const HardestObvious = 2

// The largest table of grade 1. To find even a plain idea on a larger one is work.
const (
	EasiestTiles = 14
	easiestMoves = 150
)

// pointsPerMove is what each move of depth adds to the score.
const pointsPerMove = 5

// Reason is one fact that a grade rests on. [Reason.Say] puts it in words.
type Reason struct {
	message string
	// Points is what the fact adds to the score. It is zero or less for an obvious key.
	Points int

	n     int // the number that the fact names
	moves []puzzle.Move
}

// Say returns the reason in a sentence or two.
func (r Reason) Say(w *locale.Words) string {
	sentence := w.Say("grade."+r.message, "n", r.n, "moves", w.And(text.Names(r.moves)))
	if r.Points < 0 {
		sentence += " " + w.Say("grade.capped", "n", HardestObvious)
	}
	return sentence
}

// reasons returns the facts that earn points, after one that says whether the key is obvious.
func (f *facts) reasons() []Reason {
	all := []Reason{f.keyReason()}
	add := func(message string, points, n int, moves ...puzzle.Move) {
		if points > 0 {
			all = append(all, Reason{message, points, n, moves})
		}
	}
	if f.save {
		add("defences", 2*len(f.tries), len(f.tries), f.tries...)
		if f.n > 1 && f.key().blockedThrees == 0 {
			add("not-a-block", 4, 0)
		}
		add("save-depth", pointsPerMove*f.n, f.n)
	} else {
		add("tries", 2*len(f.tries), len(f.tries), f.tries...)
		if i := f.firstUnforcing(); i >= 0 {
			add("not-forcing", 4, i+1, f.attack[i].Move)
		}
		if f.key().fork() {
			add("crossing", 5, 0)
		}
		add("later", 4*len(f.later), len(f.later), f.later...)
		add("depth", pointsPerMove*(f.n-1), f.n)
	}
	if !f.shortFinds && f.n > 2 {
		add("one-short", 3, f.n-1)
	}
	// The work of reading the table. Eight tiles are taken in at a glance, and the legal moves
	// earn a point each time that they double.
	tiles, legal, strokes := f.position.Tiles(), len(f.position.Moves()), 0
	for _, tile := range tiles {
		strokes += bits.OnesCount(uint(tile.Strokes))
	}
	add("tiles", (len(tiles)-8)/2, len(tiles))
	add("strokes", min(strokes/12, 3), strokes)
	add("choice", min(bits.Len(uint(legal/32)), 4), legal)
	if len(tiles) > EasiestTiles || legal > easiestMoves {
		add("crowded", leastScores[0]-total(all), 0)
	}
	if all[0].Points == 0 { // the key is obvious
		all[0].Points = min(0, leastScores[HardestObvious-1]-1-total(all))
	}
	return all
}

func (f *facts) keyReason() Reason {
	switch {
	case f.n == 1 && !f.save:
		return Reason{message: "at-once"}
	case f.findings.Finds(tactics.Blocker) && f.key().blockedThrees != 0:
		return Reason{message: "blocks-first"}
	case f.findings.Finds(tactics.Fours) && f.key().fours != 0:
		return Reason{message: "makes-fours"}
	case f.findings.Finds(tactics.Threes) && f.key().threes != 0:
		return Reason{message: "makes-threes"}
	case f.findings.Obvious():
		return Reason{message: "extends-lines"}
	}
	cells := f.findings.Hidden()
	return Reason{message: "hidden", Points: 10 + 2*min(cells, 6), n: cells}
}

func total(reasons []Reason) (score int) {
	for _, reason := range reasons {
		score += reason.Points
	}
	return score
}

func gradeOf(score int) int {
	reached, _ := slices.BinarySearch(leastScores[:], score+1)
	return 1 + reached
}

// Bounds returns two grades that every win, or save, in n lies between. Either may be out of reach.
func Bounds(n int, save bool) (least, most int) {
	if n == 1 { // the key wins at once, or is the only safe move
		return 1, HardestObvious
	}
	if !save {
		n--
	}
	return min(gradeOf(pointsPerMove*n), HardestObvious), Max
}
