package job

import (
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// SolveResult is the solution of a position.
type SolveResult struct {
	Subject
	Solution
	OtherReading *OtherReading `json:"other_reading,omitempty"`
	// Dump is the folder of its certificate.
	Dump string       `json:"dump,omitempty"`
	Tree *solver.Tree `json:"tree,omitempty"`
	Cost
}

// Solution is the solver's result, with the JSON fields that only some verdicts have.
type Solution struct {
	solver.Result
	// A verdict that is no win and no save has the depth that was settled for its goal.
	WinHorizon  *int  `json:"no_win_within,omitempty"`
	SaveHorizon *int  `json:"no_save_within,omitempty"`
	KeyHolds    *bool `json:"holds,omitempty"`
}

// solutionOf describes what the solver found when it was asked for a win, or for a save.
func solutionOf(found solver.Result, save bool) Solution {
	s := Solution{Result: found}
	switch {
	case found.Verdict == solver.Win:
	case found.Verdict == solver.Save:
		s.KeyHolds = &found.Holds
	case save:
		s.SaveHorizon = &found.NoWinWithin
	default:
		s.WinHorizon = &found.NoWinWithin
	}
	return s
}

// OtherReading is the verdict under the other reading of the lone tile, where that differs
// or was not settled.
type OtherReading struct {
	Reading string `json:"reading"`
	Solution
	Unique string `json:"unique,omitempty"`
}

func otherReading(ctx context.Context, p puzzle.Position, found solver.Report, n int, save bool) (*OtherReading, error) {
	other, err := solver.OtherReading(ctx, p, found, n, save)
	if other == nil {
		return nil, err
	}
	other.Line = nil
	return &OtherReading{p.Rules().LoneTile.Other().String(), solutionOf(other.Result, save), other.Unique.String()}, nil
}

// Solve finds the shortest forced win of each item, or its save.
func Solve(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[SolveResult]] {
	return Each(ctx, pool, request.Items, request.solve)
}

func (request Request) solve(ctx context.Context, w *Worker, item pack.Item) (result SolveResult, err error) {
	given := item.Puzzle
	if given.Position.Finished() {
		return result, puzzle.ErrFinished
	}
	save, n := request.Save || given.SaveIn != 0, Depth(request.Max, given)
	result.Dump, err = request.dump(w, item, func() (err error) {
		find := w.Solver().Solve
		if save {
			find = w.Solver().FindSave
		}
		result.Result, err = find(ctx, given.Position, n)
		return err
	})
	if err == nil {
		result.OtherReading, err = otherReading(ctx, given.Position, solver.Report{Result: result.Result}, n, save)
	}
	if err == nil && request.Tree && len(result.Line) > 0 {
		var tree solver.Tree
		if tree, err = w.Solver().Tree(ctx, given.Position, result.Result); err == nil {
			result.Tree = &tree
		}
	}
	result.Subject, result.Solution, result.Cost = SubjectOf(item), solutionOf(result.Result, save), w.Cost(result.Result.Engine)
	return result, err
}

// Text puts a verdict in words, given the name of the player to move.
func (v Solution) Text(say *locale.Words, mover string) string {
	switch {
	case v.SaveIn > 0:
		return say.Say("answer.save", "player", mover, "n", v.SaveIn, "key", v.Keys[0], "moves", say.Say("answer.moves", "n", v.SaveIn))
	case len(v.Keys) == 1:
		return say.Say("answer.win", "player", mover, "n", v.WinIn, "key", v.Keys[0])
	case len(v.Keys) > 1:
		return say.Say("answer.wins", "player", mover, "n", v.WinIn, "count", len(v.Keys))
	}
	none := "answer.no-win"
	if v.SaveHorizon != nil {
		none = "answer.no-save"
	}
	settled := ""
	if v.NoWinWithin > 0 {
		settled = say.Say(none, "player", mover, "moves", say.Say("answer.moves", "n", v.NoWinWithin))
	}
	if v.Verdict == solver.Unknown {
		return text.JoinSome(" ", say.Say("answer.undecided"), settled)
	}
	return settled
}

// Text says how the verdict rests on the reading, given the name of the player to move.
func (o OtherReading) Text(say *locale.Words, mover string) string {
	if o.Verdict == solver.Unknown {
		return say.Say("answer.reading.unknown", "reading", o.Reading, "moves", say.Say("answer.moves", "n", o.NoWinWithin))
	}
	verdict := o.Solution.Text(say, mover)
	switch {
	case o.Unique != "":
		verdict += " " + say.Say("answer.reading.level", "level", o.Unique)
	case o.Holds:
		verdict += " " + say.Say("answer.reading.holds", "moves", say.Say("answer.moves", "n", o.SaveIn+1))
	case o.SaveIn > 0:
		verdict += " " + say.Say("answer.reading.falls", "n", o.SaveIn+1)
	}
	return say.Say("answer.reading.differs", "reading", o.Reading, "verdict", verdict)
}
