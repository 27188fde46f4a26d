package explain

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// HintText puts a hint into words.
func HintText(say *locale.Words, hint play.Hint) string {
	move := hint.Move
	return say.Say("explain.hint."+string(hint.Kind), "from", move.From, "to", move.To, "row", move.To.RowName(), "move", move)
}

// WrongText says why a move that a game did not accept is wrong. It does not name the reply.
func WrongText(say *locale.Words, game play.Attempt, move puzzle.Move, outcome play.Response) string {
	v := newVoice(say, game.Position)
	switch outcome.Value.Outcome {
	case solver.OutcomeWin:
		return v.say("wrong.slower", "move", move, "n", outcome.Value.In, "task", game.Left)
	case solver.OutcomeLoss:
		return v.say("wrong.loses", "move", move, "n", outcome.Value.In)
	}
	return v.say("wrong.open", "move", move, "n", game.Left)
}

// TurnText says what a player did in a turn from p, and why if they moved twice.
func TurnText(say *locale.Words, p puzzle.Position, turn []puzzle.Move) string {
	v := newVoice(say, p)
	if len(turn) == 1 {
		return v.say("turn.single", "move", turn[0])
	}
	half, _ := p.Play(turn[0]) // the turn is legal
	return v.say("turn.double", "move", turn[0], "cell", half.Stranded()[0].Cell, "second", turn[1])
}

// Idea is the former form of Brief.
func Idea(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (string, error) {
	lesson, err := Brief(ctx, s, proved, say)
	return lesson.Idea, err
}
