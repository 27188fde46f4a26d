package explain

import (
	"cmp"
	"context"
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
	// Dual is set if each defence has another answer as quick, short of completing the line.
	Dual bool `json:"dual"`
	// Line is one of the defences, the answer, and best play to the win.
	Line []puzzle.Move `json:"line"`

	duals []dual // along Line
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

func (d defence) dual() bool { return d.winIn > 1 && len(d.answers) > 1 }

// like reports whether a defence may join a variation, if it allows the answer.
func (d defence) like(v Variation) bool {
	return d.winIn == v.WinIn && d.dual() == v.Dual && d.parries == v.Parries
}

// dual is a move of a line for which the attacker has others that win as quickly.
type dual struct {
	number int
	others []puzzle.Move
}

// findDuals returns the duals of a story that is a quickest win, whose first move has some number.
func findDuals(ctx context.Context, s *solver.Solver, line story, number int) (duals []dual, _ error) {
	for i := range len(line) - 1 { // the move that completes the line is exempt
		keys, err := s.Keys(ctx, line[i].Before, len(line)-i)
		if err != nil {
			return nil, err
		}
		if others := without(keys, []puzzle.Move{line[i].Move}); len(others) > 0 {
			duals = append(duals, dual{number + i, others})
		}
	}
	return duals, nil
}

func (a *Analysis) findVariations(ctx context.Context, s *solver.Solver) (err error) {
	listed, err := a.sortOutTurns(ctx, s)
	if err != nil {
		return err
	}
	for i := range listed {
		if err := listed[i].answer(ctx, s, a.left()); err != nil {
			return err
		}
	}
	var parrying, others []Variation
	for len(listed) > 0 {
		variation, rest, err := a.takeGroup(ctx, s, listed)
		if err != nil {
			return err
		}
		if listed = rest; variation.Parries {
			parrying = append(parrying, variation)
		} else {
			others = append(others, variation)
		}
	}
	for _, variations := range [][]Variation{parrying, others} {
		slices.SortStableFunc(variations, func(v, w Variation) int { return w.WinIn - v.WinIn })
		a.Defences = append(a.Defences, variations...)
	}
	return nil
}

// sortOutTurns returns the defender's turns that do something about the threat, and counts the others.
func (a *Analysis) sortOutTurns(ctx context.Context, s *solver.Solver) (listed []defence, _ error) {
	for _, t := range turns(slices.Collect(tactics.Natural(a.keyed, tactics.Defending))) {
		d := defence{moves: movesOf(t), after: t.after()}
		if a.Threat != nil {
			standing, err := a.Threat.standing(ctx, s, d.after)
			if err != nil {
				return nil, err
			}
			if standing == len(tactics.Cells(a.Threat.Moves)) {
				a.Ignoring++
				continue
			}
			d.parries = standing == 0
		}
		listed = append(listed, d)
	}
	return listed, nil
}

func (a *Analysis) isMain(v Variation) bool { return slices.Equal(v.Line, a.Line[a.played:]) }

func (a *Analysis) onMainLine(d defence) bool {
	return slices.Equal(d.moves, a.Line[a.played:][:len(d.moves)])
}

// answer finds the quickest wins against the defence, which take at most n moves.
func (d *defence) answer(ctx context.Context, s *solver.Solver, n int) (err error) {
	for d.winIn = 1; d.winIn <= n; d.winIn++ {
		if d.answers, err = s.Keys(ctx, d.after, d.winIn); err != nil || len(d.answers) > 0 {
			return err
		}
	}
	return errors.New("internal error: a defence to a proved key has no answer; please report this position")
}

// takeGroup makes a variation of some of the defences, and returns the rest. The
// main line's comes first; after it, each is the largest that holds the first defence left.
func (a *Analysis) takeGroup(ctx context.Context, s *solver.Solver, all []defence) (v Variation, rest []defence, err error) {
	if v, err = a.leadingVariation(ctx, s, all); err != nil {
		return v, nil, err
	}
	for _, d := range all {
		if !d.like(v) || !slices.Contains(d.answers, v.Answer) {
			rest = append(rest, d)
			continue
		}
		if len(d.moves) == 1 {
			v.Moves = append(v.Moves, d.moves[0])
		} else {
			v.DoubleMoves = append(v.DoubleMoves, d.moves)
		}
	}
	puzzle.SortMoves(v.Moves)
	return v, rest, nil
}

// leadingVariation returns the next variation, with its answer and line but no defences yet.
func (a *Analysis) leadingVariation(ctx context.Context, s *solver.Solver, all []defence) (Variation, error) {
	main := a.Line[a.played:]
	onMain := slices.IndexFunc(all, a.onMainLine)
	d := all[max(onMain, 0)]
	v := Variation{Moves: []puzzle.Move{}, Parries: d.parries, WinIn: d.winIn, Dual: d.dual()}
	if onMain >= 0 {
		v.Answer, v.Line, v.duals = main[len(d.moves)], main, slices.DeleteFunc(slices.Clone(a.duals), func(d dual) bool { return d.number <= a.played })
		return v, nil
	}
	reach := map[puzzle.Move]int{}
	for _, other := range all {
		if other.like(v) {
			for _, answer := range other.answers {
				reach[answer]++
			}
		}
	}
	v.Answer = slices.MaxFunc(d.answers, func(x, y puzzle.Move) int { return cmp.Compare(reach[x], reach[y]) })
	line, err := playOut(ctx, s, d.after, a.player(), d.winIn-1, v.Answer)
	if v.Line = slices.Concat(d.moves, line); err == nil {
		v.duals, err = findDuals(ctx, s, tell(d.after, line...), a.played+1)
	}
	return v, err
}
