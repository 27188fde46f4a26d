package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var puzzleMenu = []string{"hint", "undo", "why", "table", "solution", "skip", "go", "help", "quit"}

// puzzleDialogue sets some puzzles, one after another.
type puzzleDialogue struct {
	dialogue
	all []pack.Item
	// maxN is the depth to solve to, for a puzzle without a true solution. Zero is the default.
	maxN int

	// These hold indices. A puzzle is spoilt by a wrong move, a hint or its solution, and
	// clean if it was solved before that.
	solved, spoilt, clean map[int]bool
	// What the player was last told, and need not hear again.
	chapter  *puzzle.Chapter
	notation string

	index, next int            // the puzzle in play, and the one to go to once it is over
	past        []play.Attempt // before each accepted move
	attempt     play.Attempt
	hints       int            // how many have been given at this move
	wrong       *play.Response // to the last wrong move, until the attempt changes
}

// inPlay is the value of next while a puzzle is not over.
const inPlay = -1

// playAll plays from the next puzzle, until the puzzles or the input end, or the player quits.
func (d *puzzleDialogue) playAll() (err error) {
	d.solved, d.spoilt, d.clean = map[int]bool{}, map[int]bool{}, map[int]bool{}
	for d.tell("welcome"); d.next < len(d.all) && err == nil; {
		if d.next == inPlay {
			err = d.turn()
		} else {
			d.index, d.next = d.next, d.next+1
			err = d.survive(d.introduce)
		}
	}
	if err != nil && !errors.Is(err, errLeft) {
		return err
	}
	d.out.Printf("\n")
	if len(d.solved) == 0 {
		d.tell("solved-none", "all", len(d.all))
	} else {
		d.tell("solved-some", "n", len(d.solved), "all", len(d.all), "clean", len(d.clean))
	}
	if d.next == inPlay {
		d.next = d.index
	}
	if d.next > 0 && d.next < len(d.all) {
		d.tell("go-on", "number", d.next+1)
	}
	return nil
}

// turn acts on one line of input. After a solved puzzle it waits for a person who is typing.
func (d *puzzleDialogue) turn() error {
	line, err := d.ask(fmt.Sprintf("%d. %s>", len(d.past)+1, d.name(d.player())))
	if err == nil {
		err = d.survive(func(ctx context.Context) error { return d.obey(ctx, line) })
	}
	if err == nil && d.attempt.Solved() && d.typed && d.next < len(d.all) {
		if line, err = d.ask(d.phrase("press-enter")); d.means(line, "quit") {
			return errLeft
		}
	}
	return err
}

// survive thinks, and reports an error that need not end the dialogue.
func (d *puzzleDialogue) survive(work func(context.Context) error) error {
	switch err := d.think(work); {
	case err == nil || errors.Is(err, errLeft) || errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, context.DeadlineExceeded):
		d.timedOut(labelIn(d.say, d.all[d.index]))
	default:
		d.run.refuse(d.all[d.index], err)
	}
	return nil
}

func (d *puzzleDialogue) introduce(ctx context.Context) error {
	item := d.all[d.index]
	proved, err := job.Playable(ctx, d.solver, item.Puzzle, d.maxN)
	if err != nil {
		return err
	}
	if item.Chapter == 0 {
		d.chapter = nil
	} else if own := &item.Pack.Chapters[item.Chapter-1]; own != d.chapter {
		chapter := item.Pack.Translated(d.say.Lang).Chapters[item.Chapter-1]
		d.chapter = own
		d.out.Printf("\n")
		d.tell("titled", "heading", d.say.Say("game.chapter", "n", item.Chapter), "title", export.Shown(chapter.Title))
		for _, paragraph := range export.Paragraphs(chapter.Introduction) {
			d.paragraph(paragraph)
		}
	}
	heading := d.phrase("puzzle", "number", d.index+1, "all", len(d.all))
	if title := proved.Translated(d.say.Lang).Title; title != "" {
		heading = d.phrase("titled", "heading", heading, "title", export.Shown(title))
	}
	if proved.Difficulty != 0 {
		heading += " " + d.phrase("difficulty", "n", proved.Difficulty)
	}
	d.out.Printf("\n%s\n", heading)
	d.next, d.past = inPlay, nil
	d.goTo(play.Start(proved))
	return nil
}

func (d *puzzleDialogue) player() puzzle.Colour { return d.attempt.Position.ToMove() }

// goTo changes the attempt, and shows it with some moves marked.
func (d *puzzleDialogue) goTo(attempt play.Attempt, marked ...puzzle.Move) {
	d.attempt, d.hints, d.wrong = attempt, 0, nil
	d.showTask(marked...)
}

func (d *puzzleDialogue) showTask(marked ...puzzle.Move) {
	d.show(d.attempt.Position, marked...)
	if how := d.howToMove(d.attempt.Position); how != d.notation {
		d.notation = how
		d.paragraph(how)
	}
	switch {
	case d.attempt.SaveIn > 0:
		d.tell("task.save", "n", d.attempt.SaveIn)
	case len(d.past) == 0:
		d.tell("task.win", "n", d.attempt.Left)
	default:
		d.tell("task.more", "n", d.attempt.Left)
	}
}

// obey acts on one line of input.
func (d *puzzleDialogue) obey(ctx context.Context, line string) error {
	if word, rest, _ := strings.Cut(line, " "); d.means(word, "go") {
		if number, _ := strconv.Atoi(strings.TrimSpace(rest)); number >= 1 && number <= len(d.all) {
			d.next = number - 1
		} else {
			d.tell("go-where", "all", len(d.all))
		}
		return nil
	}
	switch command, move := d.understand(line, d.attempt.Position, puzzleMenu); command {
	case "move":
		return d.try(ctx, move)
	case "hint":
		hints, err := explain.Hints(ctx, d.solver, d.attempt, d.say)
		if err != nil {
			return err
		}
		d.hints, d.spoilt[d.index] = min(d.hints+1, len(hints)), true
		d.tell("hint", "number", d.hints, "all", len(hints), "hint", hints[d.hints-1].Text)
	case "undo":
		if last := len(d.past) - 1; last < 0 {
			d.tell("no-undo")
		} else {
			d.attempt, d.past = d.past[last], d.past[:last]
			d.goTo(d.attempt)
		}
	case "why":
		return d.why(ctx)
	case "table":
		d.showTask()
	case "solution":
		end, err := d.attempt.Finish(ctx, d.solver)
		if err != nil {
			return err
		}
		d.spoilt[d.index] = true
		return d.conclude(ctx, "solution", end)
	case "skip":
		d.next = d.index + 1
	case "quit":
		return errLeft
	}
	return nil
}

// try judges a legal move, and answers it.
func (d *puzzleDialogue) try(ctx context.Context, move puzzle.Move) error {
	response, err := d.attempt.Try(ctx, d.solver, move)
	switch {
	case err != nil:
		return err
	case !response.Accepted:
		d.refuse(response.Deepened(ctx))
		return nil
	case response.Next.Solved():
		if d.solved[d.index] = true; !d.spoilt[d.index] {
			d.clean[d.index] = true
		}
		return d.conclude(ctx, "solved", response.Next)
	}
	reply, marked := d.phrase("again"), []puzzle.Move{move}
	if len(response.Reply) > 0 {
		reply, marked = d.replyText(response), response.Reply
	}
	d.tell("right", "reply", reply)
	d.past = append(d.past, d.attempt)
	d.goTo(response.Next, marked...)
	return nil
}

// conclude ends the puzzle with an attempt that solves it, and its idea.
func (d *puzzleDialogue) conclude(ctx context.Context, id string, end play.Attempt) error {
	start := append(d.past, d.attempt)[0].Position
	d.attempt, d.next = end, d.index+1
	d.show(end.Position)
	d.tell(id, "line", draw.Moves(start, end.Moves))
	lesson, err := explain.Brief(ctx, d.solver, puzzle.Puzzle{Position: start, SaveIn: end.SaveIn, Solution: end.Moves}, d.say)
	if err == nil {
		d.tell("idea", "idea", lesson.Idea)
	}
	return err
}

func (d *puzzleDialogue) replyText(response play.Response) string {
	moved, _ := d.attempt.Position.Play(response.Own...) // they have been tried
	return explain.TurnText(d.say, moved, response.Reply)
}

func (d *puzzleDialogue) refuse(response play.Response) {
	d.wrong, d.spoilt[d.index] = &response, true
	d.tell("wrong", "why", explain.WrongText(d.say, response))
	if response.Revealing {
		d.tell("revealing", "opponent", d.name(d.player().Other()))
		d.tell("taken-back.reply")
	} else {
		d.tellRefutation()
		d.tell("taken-back.table")
	}
}

func (d *puzzleDialogue) tellRefutation() {
	if len(d.wrong.Reply) > 0 {
		d.tell("after", "moves", text.Join(d.wrong.Own, " "), "reply", d.replyText(*d.wrong))
	}
}

// why shows the last wrong move and its reply and, if it loses, how.
func (d *puzzleDialogue) why(ctx context.Context) error {
	if d.wrong == nil {
		d.tell("no-wrong-move")
		return nil
	}
	p, moves := d.attempt.Position, slices.Concat(d.wrong.Own, d.wrong.Reply)
	d.show(d.wrong.After, moves...)
	d.tellRefutation()
	if q := d.solver.Ask(ctx); d.wrong.Value.Outcome == solver.OutcomeLoss {
		punishment := q.PlayOut(p, d.player().Other(), d.wrong.Value.In-len(d.wrong.Reply), moves...)
		if q.Err != nil {
			return q.Err
		}
		d.tell("punished", "opponent", d.name(d.player().Other()), "line", draw.MovesFrom(p, d.player(), len(d.past), punishment))
	}
	d.tell("would-follow")
	return nil
}
