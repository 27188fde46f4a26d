package analyze

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// facts is what difficulty and themes are read from. For a save the line is the key
// alone, and the "attacker" is the player who must find it.
type facts struct {
	*solver.Inquiry // whose error makes the facts worthless

	position puzzle.Position
	result   solver.Result
	n        int
	save     bool
	line     []move // the main line; with several keys, from the one that is first in the canonical view
	attack   []move // the attacker's moves in it
	defence  []move // the defender's

	findings   tactics.Findings
	shortFinds bool          // whether a solver that looks one move short finds a key
	tries      []puzzle.Move // the first moves that tempt and fail, the most tempting first
	later      []puzzle.Move // the attacker's moves between the key and the win that no shallow player finds
	sameCell   []puzzle.Move // the other moves to the key's cell that look as good, and are no keys
	zugzwang   bool          // whether a move of the attacker wins with no threat
}

const (
	cellsTried  = 6 // of the best-looking, are put to the solver
	mostCounted = 3 // tries, and later moves
)

// gather surveys the canonical image of the position, so that moves which look alike come in the
// same order in every image. It asks the solver about the position itself, of which that has proofs.
func (f *facts) gather() {
	view := f.position.Canonical()
	keys, back := view.Moves(f.result.Keys), view.Inverse().Moves
	puzzle.SortMoves(keys)
	if f.follow(back(keys)[0]); f.Err != nil {
		return
	}
	var survey tactics.Survey
	survey.Load(view.Position(f.position))
	f.findings = survey.Findings(keys...)
	f.sameCell = slices.DeleteFunc(back(survey.AsGood(keys[0])), func(m puzzle.Move) bool { return slices.Contains(f.result.Keys, m) })
	player := tactics.Blocker
	if f.save {
		f.tries = back(survey.TemptingDefences(keys[0]))
		f.tries = f.tries[:min(len(f.tries), mostCounted)]
	} else {
		player = tactics.Plain
		f.findTries(back(survey.Rivals(player, cellsTried, keys...)))
		f.findHiddenMoves()
		f.findZugzwang()
	}
	contenders := back(survey.Contenders(player, cellsTried+1, keys...))
	f.shortFinds = len(contenders) <= cellsTried && !slices.ContainsFunc(contenders, f.survivesOneShort)
}

// follow sets the line from a key.
func (f *facts) follow(key puzzle.Move) {
	moves := f.result.Line
	if key != moves[0] {
		moves = f.lineFrom(key)
	}
	steps, err := tactics.Along(f.position, moves)
	f.Keep(err)
	for _, step := range steps {
		m := describe(step)
		if f.line = append(f.line, m); step.Before.ToMove() == f.attacker() {
			f.attack = append(f.attack, m)
		} else {
			f.defence = append(f.defence, m)
		}
	}
	if !f.save && len(f.attack) != f.n {
		f.Keep(errNoResult)
	}
}

// lineFrom returns the main line that a win would have if this key were its first.
func (f *facts) lineFrom(key puzzle.Move) []puzzle.Move {
	return f.MainLine(f.position, key, f.n, len(f.result.Keys) == 1)
}

func (f *facts) key() move               { return f.line[0] }
func (f *facts) win() move               { return f.line[len(f.line)-1] }
func (f *facts) attacker() puzzle.Colour { return f.position.ToMove() }

// buildUp returns the attacker's moves, but for one that wins.
func (f *facts) buildUp() []move {
	if f.save {
		return f.attack
	}
	return f.attack[:len(f.attack)-1]
}

// firstUnforcing returns the index of the first of those that makes no direct threat, or -1.
func (f *facts) firstUnforcing() int {
	return slices.IndexFunc(f.buildUp(), func(m move) bool { return !m.forcing() })
}

// survivesOneShort reports whether a legal first move is no loss within n-1 moves.
func (f *facts) survivesOneShort(first puzzle.Move) bool {
	next, _ := f.position.Play(first)
	return !f.Wins(next, f.attacker().Other(), f.n-1)
}

// findTries keeps those of some legal first moves that fail to replies on one cell only.
func (f *facts) findTries(rivals []puzzle.Move) {
	for _, rival := range rivals {
		next, _ := f.position.Play(rival)
		if len(f.tries) < mostCounted && tactics.ToPlay(next, f.attacker().Other()) && len(f.SoleDefence(next, f.n-1)) > 0 {
			f.tries = append(f.tries, rival)
		}
	}
}

func (f *facts) findHiddenMoves() {
	var survey tactics.Survey
	for i := 1; i < f.n-1 && len(f.later) < mostCounted; i++ {
		m := f.attack[i]
		if survey.Load(m.Before); !survey.Findings(m.Move).Obvious() && !survey.Findings(f.Keys(m.Before, f.n-i)...).Obvious() {
			f.later = append(f.later, m.Move)
		}
	}
}

// findZugzwang does not look where the game ends with tiles in hand under the simple
// rule. A tile laid there all but never harms its owner, and to make sure is slow.
func (f *facts) findZugzwang() {
	for i, m := range f.buildUp() {
		left := f.n - 1 - i
		if f.zugzwang || m.Double() || m.forcing() || m.After.Variant() == puzzle.Simple && inHand(m.After) >= 2*left {
			continue
		}
		f.zugzwang = !f.Threatens(m.After, left)
	}
}
