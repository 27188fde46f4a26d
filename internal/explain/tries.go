package explain

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// briefTries is how many tempting moves a lesson looks at, to find its try.
const briefTries = 16

// Try is a first move that a person would think of, and that does not lose at once. Against
// a win, it makes a direct threat or an open three, or looks as good as the key on the key's
// cell, and the replies that beat it all go to one cell. In a save, it blocks or breaks a row.
type Try struct {
	Move puzzle.Move `json:"move"`
	// Threats holds the moves with which it threatens to complete a line.
	Threats []puzzle.Move `json:"threats,omitempty"`
	// Refutation is the opponent's turn, after which there is no win in the moves left.
	Refutation []puzzle.Move `json:"refutation"`
	// Loses is set if the refutation completes a line.
	Loses bool `json:"loses,omitempty"`
	// WinIn is set if the try is found to win more slowly, and LossIn if it is found to
	// lose. Punishment is then the try, and best play to the opponent's win.
	WinIn      int           `json:"win_in,omitempty"`
	LossIn     int           `json:"loss_in,omitempty"`
	Punishment []puzzle.Move `json:"punishment,omitempty"`
}

// sequel is the play that is shown after the try.
func (t Try) sequel() []puzzle.Move {
	if t.LossIn > 0 {
		return t.Punishment[1:]
	}
	return t.Refutation
}

// findTries finds the tries of a win among so many tempting moves, or among all if limit
// is 0. Those with a single refutation come first. With a limit, it keeps only the best.
func (a *Analysis) findTries(q *solver.Inquiry, limit int) {
	if a.winIn == 1 {
		return
	}
	all, tempts, sight := slices.Collect(tactics.Natural(a.position, tactics.Attacking)), a.temptation(), play.Sight(a.position, a.winIn)
	var single, several []tactics.Step
	for i, seen := 0, 0; i < len(all) && (limit == 0 || seen < limit && len(single) == 0); i++ {
		if !tempts(all[i]) {
			continue
		}
		seen++
		if escapes := q.SoleDefence(all[i].After, a.winIn-1); len(escapes) == 1 {
			single = append(single, all[i])
		} else if len(escapes) > 1 {
			several = append(several, all[i])
		}
	}
	tries := append(single, several...)
	if limit > 0 {
		tries = tries[:min(len(tries), 1)]
	}
	for _, step := range tries {
		a.Tries = append(a.Tries, a.try(q, step, sight))
	}
	if step, found := a.nearest(all, tries, tempts); found {
		a.neighbour = new(a.try(q, step, sight))
	}
}

// nearest returns the tempting move that is most like the key: on its cell, on one of its
// rows, or else with a direct threat. There is none if a try or a rival is such a move.
func (a *Analysis) nearest(all, tries []tactics.Step, tempts func(tactics.Step) bool) (tactics.Step, bool) {
	_, rivalled := a.story.rival()
	sameCell := func(step tactics.Step) bool { return step.Move.To == a.Key.To }
	sameRow := func(step tactics.Step) bool { return len(rowsOn(a.story[0].rows(), step.Move.To)) > 0 }
	four := func(step tactics.Step) bool { return len(step.Threats()) > 0 }
	for _, like := range []func(tactics.Step) bool{sameCell, sameRow, four} {
		if step, found := first(all, func(step tactics.Step) bool { return like(step) && tempts(step) }); found {
			return step, !rivalled && !slices.ContainsFunc(tries, like)
		}
	}
	return tactics.Step{}, false
}

// temptation returns a test for the wrong first moves of a win that a person would think of.
func (a *Analysis) temptation() func(tactics.Step) bool {
	var survey tactics.Survey
	survey.Load(a.position)
	asGood := survey.AsGood(a.Key)
	return func(step tactics.Step) bool {
		if step.Double() || slices.Contains(a.keys, step.Move) || tactics.LosesAtOnce(step.After, a.player()) {
			return false
		}
		return slices.Contains(asGood, step.Move) && len(a.story[0].rows()) > 0 || len(beatOf(step).rows()) > 0
	}
}

// try values a wrong first move, looking some moves ahead, and refutes it.
func (a *Analysis) try(q *solver.Inquiry, step tactics.Step, sight int) Try {
	try := Try{Move: step.Move, Threats: step.Threats()}
	puzzle.SortMoves(try.Threats)
	if value := q.Value(a.position, step.Move, sight); value.Outcome == solver.OutcomeLoss {
		try.LossIn = value.In
		try.Punishment, try.Refutation, try.Loses = punish(q, step, value.In)
	} else {
		try.WinIn = value.In
		try.Refutation, _ = q.Defend(step.After, a.player(), max(a.winIn, value.In-1)-1)
	}
	return try
}

// tryGroup is a try, with others that are worth the same and meet the same play. Unless they
// lose, they also make the same threat.
type tryGroup struct {
	Try
	others []puzzle.Move
}

func groupTries(tries []Try) (groups []tryGroup) {
	for _, try := range tries {
		if i := slices.IndexFunc(groups, func(g tryGroup) bool {
			return g.WinIn == try.WinIn && slices.Equal(g.sequel(), try.sequel()) && (try.LossIn > 0 || slices.Equal(cellsOf(g.Threats), cellsOf(try.Threats)))
		}); i >= 0 {
			groups[i].others = append(groups[i].others, try.Move)
		} else {
			groups = append(groups, tryGroup{Try: try})
		}
	}
	return groups
}

// punish returns a move that loses in n with best play after it, the opponent's first turn
// in that, and whether this turn completes a line.
func punish(q *solver.Inquiry, step tactics.Step, n int) (line, turn []puzzle.Move, wins bool) {
	opponent := step.Before.ToMove().Other()
	line = q.PlayOut(step.Before, opponent, n, step.Move)
	turn, after := tactics.FirstTurn(step.After, opponent, line[1:])
	return line, turn, after.Finished()
}

// rival is a tile that looks as good as the key's on the key's cell, and why it will not do.
type rival struct {
	move    puzzle.Move
	pinning []puzzle.Cell // its player's own tiles that moving it would strand
	// punishment holds the opponent's wins, if it is the key's tile turned the right way. With neither, it is needed to win.
	punishment []puzzle.Move
}

// rival returns a tile that gives a line away, is pinned, or that alone can make the story's last move.
func (s story) rival() (rival, bool) {
	if len(s) < 2 || len(s[0].cutOff) > 0 || s[0].Double() {
		return rival{}, false // the key's tile is then chosen for what lifting it does
	}
	key, win := s[0], s[len(s)-1]
	if turned, illegal := tactics.Play(key.Before, puzzle.Lay(key.Move.To, key.Move.Strokes.Turned())); illegal == nil && len(key.plants) > 0 && turned.After.CanWinNow() {
		return rival{move: turned.Move, punishment: turned.After.WinningMoves()}, true
	}
	var survey tactics.Survey
	survey.Load(key.Before)
	for _, move := range survey.AsGood(key.Move) {
		step, _ := tactics.Play(key.Before, move) // it is legal
		if own := tactics.Stranded(step.After, key.player()); len(own) > 0 && !step.Double() && !key.After.Split() {
			return rival{move: move, pinning: own}, true
		}
		needed := !slices.ContainsFunc(win.Before.WinningMoves(), func(other puzzle.Move) bool { return !sameTile(move, other) })
		if needed && !sameTile(move, key.Move) && win.Before.Placing() == key.Before.Placing() && !win.fours[0].byTurning && !tactics.TurnsTile(key.Before, move) {
			return rival{move: move}, true
		}
	}
	return rival{}, false
}

// sameTile reports whether a move plays the tile that another lifts or lays.
func sameTile(move, other puzzle.Move) bool {
	if move.Lifts() {
		return other.From == move.From
	}
	return other.Strokes == move.Strokes || other.Strokes == move.Strokes.Turned()
}
