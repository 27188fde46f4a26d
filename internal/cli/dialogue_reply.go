package cli

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// replyEffort is how many steps of search a player waits for, to hear more of a move that
// is known to be wrong: about a second.
const replyEffort = 200_000

// wrongMove is a move that was taken back.
type wrongMove struct {
	play.Response
	own   []puzzle.Move // it, and the second half of its double move
	reply string        // in words, or "" if there is none
}

// try judges a legal move, and answers it.
func (a *attemptDialogue) try(ctx context.Context, move puzzle.Move) error {
	response, err := a.attempt.Try(ctx, a.solver, move)
	if err != nil {
		return err
	}
	if !response.Accepted {
		a.refuse(move, a.lookDeeper(ctx, move, response))
		return nil
	}
	reply := a.replyText(response, move)
	a.before = append(a.before, a.attempt)
	a.goTo(response.Next)
	switch {
	case a.attempt.Solved():
		a.showTable()
		a.solved[a.index] = a.solved[a.index] || !a.spoilt[a.index]
		return a.conclude(ctx, "solved", a.attempt)
	case reply == "":
		a.say("right", "reply", a.phrase("again"))
		a.showTable(move)
	default:
		a.say("right", "reply", reply)
		a.showTable(response.Reply...)
	}
	return nil
}

// lookDeeper returns the response to a wrong move looking one move beyond the task, if
// the usual sight falls short of that and the effort is enough.
func (a *attemptDialogue) lookDeeper(ctx context.Context, move puzzle.Move, response play.Response) play.Response {
	attempt := a.attempt
	if attempt.Sight = attempt.Left + 1; response.Value.Outcome != solver.OutcomeOpen || response.Sight == attempt.Sight {
		return response
	}
	if deeper, err := attempt.Try(ctx, solver.New(solver.Options{Engine: solver.Search, Effort: replyEffort}), move); err == nil {
		return deeper
	}
	return response
}

func (a *attemptDialogue) replyText(response play.Response, own ...puzzle.Move) string {
	if len(response.Reply) == 0 {
		return ""
	}
	moved, _ := a.attempt.Position.Play(own...) // they have been tried
	return explain.TurnText(a.words, moved, response.Reply)
}

func (a *attemptDialogue) refuse(move puzzle.Move, response play.Response) {
	own := slices.Concat([]puzzle.Move{move}, response.Second)
	a.wrong, a.spoilt[a.index] = &wrongMove{response, own, a.replyText(response, own...)}, true
	a.say("wrong", "why", explain.WrongText(a.words, a.attempt, move, response))
	if response.Revealing {
		a.say("revealing", "opponent", a.name(a.player().Other()))
		a.say("taken-back.reply")
		return
	}
	a.sayReply()
	a.say("taken-back.table")
}

func (a *attemptDialogue) sayReply() {
	if a.wrong.reply != "" {
		a.say("after", "moves", text.Join(a.wrong.own, " "), "reply", a.wrong.reply)
	}
}

// why shows the last wrong move and its reply and, if it loses, how.
func (a *attemptDialogue) why(ctx context.Context) error {
	if a.wrong == nil {
		a.say("no-wrong-move")
		return nil
	}
	moves := slices.Concat(a.wrong.own, a.wrong.Reply)
	a.show(a.wrong.After, moves...)
	a.sayReply()
	if value := a.wrong.Value; value.Outcome == solver.OutcomeLoss {
		line, err := play.PlayOut(ctx, a.solver, a.attempt.Position, a.player().Other(), value.In-len(a.wrong.Reply), moves...)
		if err != nil {
			return err
		}
		a.say("punished", "opponent", a.name(a.player().Other()), "line", draw.MovesFrom(a.attempt.Position, a.player(), len(a.before), line))
	}
	a.say("would-follow")
	return nil
}
