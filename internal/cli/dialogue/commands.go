package dialogue

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/internal/study/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// command is a word that the player may type in place of a move.
type command struct {
	name    string
	aliases []string
	about   string
}

var commands = []command{
	{"hint", []string{"h"}, "give a hint; each tells more, and the third is the move"},
	{"undo", []string{"u", "back"}, "take back your last move and the reply"},
	{"why", []string{"w"}, "draw the table after your wrong move and its refutation"},
	{"table", []string{"t", "show", "board"}, "draw the table again"},
	{"solution", []string{"show-solution", "solve"}, "show the solution, and go on to the next puzzle"},
	{"skip", []string{"s", "next", "n"}, "go on to the next puzzle"},
	{"go", []string{"goto"}, "go to a puzzle by its number, as in go 7"},
	{"help", []string{"?"}, "show this help"},
	{"quit", []string{"q", "exit"}, "stop playing"},
}

// find returns the command that a word names, or the zero command.
func find(word string) command {
	word = strings.ToLower(word)
	for _, c := range commands {
		if c.name == word || slices.Contains(c.aliases, word) {
			return c
		}
	}
	return command{}
}

// obey acts on one line of input.
func (a *attempt) obey(ctx context.Context, typed string) error {
	if typed == "" || typed[0] == '#' {
		return nil
	}
	name, number := find(strings.Join(strings.Fields(typed), "-")).name, ""
	if word, rest, _ := strings.Cut(typed, " "); find(word).name == "go" {
		name, number = "go", rest
	}
	switch name {
	case "hint":
		return a.survive(ctx, a.think(ctx, a.hint))
	case "undo":
		a.undo()
	case "why":
		a.why()
	case "table":
		a.showTable()
	case "solution":
		return a.survive(ctx, a.think(ctx, a.solution))
	case "skip":
		a.over = true
	case "go":
		a.jump(number)
	case "help":
		a.help()
	case "quit":
		return errLeft
	default:
		return a.move(ctx, typed)
	}
	return nil
}

func (a *attempt) move(ctx context.Context, typed string) error {
	moves, err := puzzle.ParseMoves(typed)
	if err != nil || len(moves) == 0 {
		a.say("That is neither a move nor a command. %s", a.advice(typed))
		return nil
	}
	if len(moves) > 1 {
		a.say("Type one move at a time. %s", howToMove(a.game.Position))
		return nil
	}
	move := moves[0]
	if _, err := a.game.Position.Play(move); err != nil {
		a.say("%v.", err)
		return nil
	}
	return a.survive(ctx, a.think(ctx, func(ctx context.Context) error { return a.try(ctx, move) }))
}

func (a *attempt) advice(typed string) string {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	if name := text.Suggest(typed, names); name != "" {
		return fmt.Sprintf("Did you mean %s?", name)
	}
	return "Type help for the commands.\n" + howToMove(a.game.Position)
}

func howToMove(p puzzle.Position) string {
	switch advanced := p.Variant() == puzzle.Advanced; {
	case p.Placing() && advanced:
		return "To lay a tile, type its cell and its strokes as it is to lie, as in d4=hu."
	case p.Placing():
		return "To lay a tile, type its cell, as in d4."
	case advanced:
		return "To move a tile, type c3-d4. To turn one, type its new strokes, as in c3=v."
	}
	return "To move a tile, type its cell and where it goes, as in c3-d4."
}

func (a *attempt) help() {
	if a.game.Position.Variant() == puzzle.Simple {
		a.say("Fill five cells in a row, a column or a diagonal with your own tiles.")
	} else {
		a.say("Complete a straight stroke across five tiles, of either colour.")
		a.say("The strokes are h ─, v │, d ╲ and u ╱. A turn swaps h with v, and d with u.")
	}
	a.say("%s", howToMove(a.game.Position))
	for _, c := range commands {
		a.say("  %-9s %s", c.name, c.about)
	}
}

func (a *attempt) undo() {
	last := len(a.before) - 1
	if last < 0 {
		a.say("There is no move to take back.")
		return
	}
	a.goTo(a.before[last])
	a.before = a.before[:last]
	a.showTable()
}

func (a *attempt) why() {
	if a.refuted == nil {
		a.say("There is no wrong move to show.")
		return
	}
	a.show(*a.refuted)
	a.say("That is what would follow. Type table to see the game as it stands.")
}

func (a *attempt) jump(typed string) {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || number < 1 || number > len(a.Puzzles) {
		a.say("Type go and a number from 1 to %d.", len(a.Puzzles))
		return
	}
	a.over, a.next = true, number-1
}

func (a *attempt) solution(ctx context.Context) error {
	end, err := a.game.Finish(ctx, a.Solver)
	if err != nil {
		return err
	}
	a.show(draw.New(end.Position))
	a.say("Solution: %s", draw.Line(a.puzzle.Position, end.Moves))
	a.over, a.pause, a.spoilt[a.index] = true, true, true
	return nil
}

func (a *attempt) hint(ctx context.Context) error {
	hints, err := a.game.Hints(ctx, a.Solver)
	if err != nil {
		return err
	}
	a.hints, a.spoilt[a.index] = min(a.hints+1, len(hints)), true
	a.say("Hint %d of %d: %s", a.hints, len(hints), a.hintText(hints[a.hints-1]))
	return nil
}

func (a *attempt) hintText(hint play.Hint) string {
	return map[play.HintKind]string{
		play.HintWin:          "you can complete a line now.",
		play.HintDoubleMove:   "leave one of your own tiles alone, and you will move twice.",
		play.HintBlock:        a.name(a.player().Other()) + " threatens to complete a line.",
		play.HintDoubleThreat: "threaten to complete a line on two cells at once.",
		play.HintThreat:       "threaten to complete a line.",
		play.HintQuiet:        "the move is quiet: it makes no direct threat.",
		play.HintLift:         fmt.Sprintf("move the tile on %v.", hint.Move.From),
		play.HintTurn:         "turn a tile.",
		play.HintCell:         fmt.Sprintf("lay a tile on %v.", hint.Move.To),
		play.HintRow:          fmt.Sprintf("lay a tile in row %s.", hint.Move.To.RowName()),
		play.HintMove:         fmt.Sprintf("play %v.", hint.Move),
	}[hint.Kind]
}
