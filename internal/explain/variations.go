package explain

import (
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Variation is a group of equal defences: one answer is a quickest win against each.
type Variation struct {
	// Moves holds the defences of one move, and DoubleMoves those of two.
	Moves       []puzzle.Move   `json:"moves"`
	DoubleMoves [][]puzzle.Move `json:"double_moves,omitempty"`
	// Parries is set if the defences stop every threat. If not, they stop those on
	// some cells, or there is no threat to stop.
	Parries bool        `json:"parries"`
	Answer  puzzle.Move `json:"answer"`
	// WinIn counts the attacker's moves from the answer on.
	WinIn int `json:"win_in"`
	// Dual is set if some defence has another answer as quick, short of completing the line.
	Dual bool `json:"dual"`
	// Line is one of the defences, the answer, and best play to the win.
	Line []puzzle.Move `json:"line"`
}

func (v Variation) size() int { return len(v.Moves) + len(v.DoubleMoves) }

// defence is a whole turn of the defender.
type defence struct {
	moves   []puzzle.Move
	after   puzzle.Position
	answers []puzzle.Move // the attacker's quickest wins
	winIn   int
	parries bool
}

// joins reports whether a defence is as good as another, and allows an answer.
func (d defence) joins(other defence, answer puzzle.Move) bool {
	return d.winIn == other.winIn && d.parries == other.parries && slices.Contains(d.answers, answer)
}

// findVariations groups the defences: the parries first, and among equals the longest.
func (a *Analysis) findVariations(q *solver.Inquiry) {
	for listed := a.findDefences(q); len(listed) > 0 && q.Err == nil; {
		listed = a.takeGroup(q, listed)
	}
	slices.SortStableFunc(a.Defences, func(v, w Variation) int { return w.WinIn - v.WinIn })
	a.Defences = append(those(a.Defences, func(v Variation) bool { return v.Parries }), those(a.Defences, func(v Variation) bool { return !v.Parries })...)
}

// findDefences returns the defender's turns that do something about the threat, and counts the others.
func (a *Analysis) findDefences(q *solver.Inquiry) (listed []defence) {
	for _, t := range turns(slices.Collect(tactics.Natural(a.keyed, tactics.Defending))) {
		d := defence{moves: movesOf(t), after: t.after()}
		if a.Threat != nil {
			standing := a.Threat.standing(q, d.after)
			if standing == len(tactics.Cells(a.Threat.Moves)) {
				a.Ignoring++
				continue
			}
			d.parries = standing == 0
		}
		if d.answers, d.winIn = q.Quickest(d.after, a.left()); len(d.answers) == 0 {
			q.Keep(errors.New("internal error: a defence to a proved key has no answer; please report this position"))
			return nil
		}
		listed = append(listed, d)
	}
	return listed
}

func (a *Analysis) isMain(v Variation) bool { return slices.Equal(v.Line, a.Line[a.played:]) }

// takeGroup adds a variation of some of the defences, and returns the rest. The
// main line's comes first; after it, each is the largest that holds the first defence left.
func (a *Analysis) takeGroup(q *solver.Inquiry, all []defence) (rest []defence) {
	v := Variation{Moves: []puzzle.Move{}, Line: a.Line[a.played:]}
	lead, onMain := first(all, func(d defence) bool { return slices.Equal(d.moves, v.Line[:len(d.moves)]) })
	if !onMain {
		lead = all[0]
		reach := map[puzzle.Move]int{}
		for _, answer := range lead.answers {
			reach[answer] = len(those(all, func(d defence) bool { return d.joins(lead, answer) }))
		}
		answer := slices.MaxFunc(lead.answers, func(x, y puzzle.Move) int { return reach[x] - reach[y] })
		v.Line = slices.Concat(lead.moves, q.PlayOut(lead.after, a.player(), lead.winIn-1, answer))
	}
	v.Answer, v.Parries, v.WinIn = v.Line[len(lead.moves)], lead.parries, lead.winIn
	for _, d := range all {
		switch {
		case !d.joins(lead, v.Answer):
			rest = append(rest, d)
			continue
		case len(d.moves) == 1:
			v.Moves = append(v.Moves, d.moves[0])
		default:
			v.DoubleMoves = append(v.DoubleMoves, d.moves)
		}
		v.Dual = v.Dual || d.winIn > 1 && len(d.answers) > 1
	}
	puzzle.SortMoves(v.Moves)
	a.Defences = append(a.Defences, v)
	return rest
}
