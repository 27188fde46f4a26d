package solver

// The planner keeps a tree small by making few plans. Most defences change nothing that
// matters, so it tries the plans that have answered others before it makes a new one, and
// gives a new one the move that works against most of the defences still to come.
//
// It plays out every defence in every position that a plan serves, so a plan is never
// shared on a guess. The engine is asked only what wins, so the plans do not depend on it.

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// A new plan's move is chosen among at most so many, by trying each against at most so
// many defences.
const movesTried, defencesTried = 12, 12

type planner struct {
	*Inquiry // once it has an error, nothing fits
	winner   puzzle.Colour
	// made holds the plans by their move and length.
	made map[planName][]*plan
	// added lists the answers in the order given, so that a failed attempt can be undone.
	added []answered
}

type planName struct {
	move  puzzle.Move
	winIn int
}

type answered struct {
	plan    *plan
	defence puzzle.Move
}

type defence struct {
	move  puzzle.Move
	after puzzle.Position
}

func (t *planner) wins(p puzzle.Position, n int) bool {
	if n == 1 && tactics.ToPlay(p, t.winner) {
		return p.CanWinNow()
	}
	return t.Wins(p, t.winner, n)
}

// works reports whether a move is legal, the winner's, and wins within n.
func (t *planner) works(p puzzle.Position, move puzzle.Move, n int) bool {
	next, err := p.Play(move)
	return err == nil && p.ToMove() == t.winner && t.wins(next, n-1)
}

func (t *planner) defences(p puzzle.Position) []defence {
	if t.Keep(t.Ctx.Err()); p.ToMove() == t.winner {
		return []defence{{noDefence, p}}
	}
	all := make([]defence, 0, 256)
	for move, next := range p.Successors() {
		all = append(all, defence{move, next})
	}
	return all
}

// along returns a new plan that follows a main line to a win in exactly n, or nil.
func (t *planner) along(p puzzle.Position, line []puzzle.Move, n int, answers *favourites) *plan {
	made := newWait(answers)
	if len(line) > 0 && p.ToMove() == t.winner {
		if n < 1 || t.wins(p, n-1) || !t.works(p, line[0], n) {
			return nil
		}
		made = t.newPlan(line[0], n)
		p, _ = p.Play(line[0]) // the line is legal
		line, n = line[1:], n-1
	}
	if len(line) == 0 {
		if made.winIn != 1 {
			return nil
		}
		return made
	}
	first := defence{noDefence, p}
	if p.ToMove() != t.winner {
		first.move, line = line[0], line[1:]
		first.after, _ = p.Play(first.move)
	}
	next := t.along(first.after, line, n, made.answers)
	if next == nil {
		return nil
	}
	t.record(made, first.move, next)
	if !t.answerAll(made, slices.DeleteFunc(t.defences(p), func(d defence) bool { return d.move == first.move }), n) {
		return nil
	}
	return made
}

func (t *planner) newPlan(move puzzle.Move, winIn int) *plan {
	made, name := &plan{move, winIn, map[puzzle.Move]*plan{}, new(favourites)}, planName{move, winIn}
	t.made[name] = append(t.made[name], made)
	return made
}

func (t *planner) record(to *plan, defence puzzle.Move, next *plan) {
	to.next[defence] = next
	to.answers.use(next)
	t.added = append(t.added, answered{to, defence})
}

// fits reports whether a plan wins within n in a position, as quickly as can be. If so,
// it has been extended to the defences that are new to it.
func (t *planner) fits(given *plan, p puzzle.Position, n int) bool {
	before := len(t.added)
	if t.extend(given, p, n) {
		return true
	}
	for _, undone := range t.added[before:] {
		delete(undone.plan.next, undone.defence)
	}
	t.added = t.added[:before]
	return false
}

func (t *planner) extend(given *plan, p puzzle.Position, n int) bool {
	switch {
	case t.Err != nil || given.winIn > n || p.Finished():
		return false
	case given.winIn == 0:
		return p.ToMove() != t.winner && t.answerAll(given, t.defences(p), n)
	case p.ToMove() != t.winner: // the plan must stand whatever the second half of the double move is
		for _, next := range p.Successors() {
			if !t.extend(given, next, n) {
				return false
			}
		}
		return true
	}
	next, err := p.Play(given.move)
	if err != nil || given.winIn == 1 {
		return err == nil && next.Finished()
	}
	return !t.wins(p, given.winIn-1) && t.wins(next, given.winIn-1) && t.answerAll(given, t.defences(next), given.winIn-1)
}

// answerAll checks a plan's answers to the defences that it knows, and answers the others.
func (t *planner) answerAll(to *plan, defences []defence, n int) bool {
	var fresh []defence
	for _, d := range defences {
		if next := to.next[d.move]; next == nil {
			fresh = append(fresh, d)
		} else if !t.extend(next, d.after, n) {
			return false
		}
	}
	for i, d := range fresh {
		next := t.answer(to.answers, d.after, n, fresh[i+1:])
		if next == nil {
			return false
		}
		t.record(to, d.move, next)
	}
	return true
}

// answer returns a plan that wins within n, or nil if there is none.
func (t *planner) answer(answers *favourites, p puzzle.Position, n int, toCome []defence) *plan {
	fits := func(given *plan) bool { return t.fits(given, p, n) }
	tried := slices.Clone(answers.plans)
	if i := slices.IndexFunc(tried, fits); i >= 0 {
		return tried[i]
	}
	var made *plan
	if p.ToMove() != t.winner {
		made = newWait(answers)
	} else {
		name, found := t.bestMove(p, n, toCome)
		if !found {
			return nil
		}
		for _, given := range t.made[name] {
			if !slices.Contains(tried, given) && fits(given) {
				return given
			}
		}
		made = t.newPlan(name.move, name.winIn)
	}
	if !fits(made) {
		return nil
	}
	return made
}

// bestMove returns the quickest win that also works against most of the defences to come.
func (t *planner) bestMove(p puzzle.Position, n int, toCome []defence) (best planName, found bool) {
	moves, winIn := p.WinningMoves(), 1
	for ; len(moves) == 0 && winIn < n && !p.Finished(); winIn++ {
		moves = t.Keys(p, winIn+1)
	}
	most := -1
	for _, move := range spread(moves, movesTried) {
		count := 0
		for _, d := range spread(toCome, defencesTried) {
			if len(moves) > 1 && t.works(d.after, move, winIn) {
				count++
			}
		}
		if count > most {
			best, most = planName{move, winIn}, count
		}
	}
	return best, most >= 0
}

// spread returns at most n items, evenly spaced.
func spread[T any](items []T, n int) []T {
	chosen := make([]T, min(n, len(items)))
	for i := range chosen {
		chosen[i] = items[i*len(items)/len(chosen)]
	}
	return chosen
}
