package cli

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// command is a word that the player may type in place of a move.
type command struct {
	name    string
	aliases []string
	about   string
}

// menu is the commands of a puzzle, or of a game.
type menu []command

var (
	undoCommand  = command{"undo", []string{"u", "back"}, "take back your last move and the reply"}
	tableCommand = command{"table", []string{"t", "show", "board"}, "draw the table again"}
	helpCommand  = command{"help", []string{"?"}, "show this help"}
	quitCommand  = command{"quit", []string{"q", "exit"}, "stop playing"}
)

// find returns the name of the command that was typed, or "".
func (m menu) find(typed string) string {
	word := strings.ToLower(strings.Join(strings.Fields(typed), "-"))
	for _, c := range m {
		if c.name == word || slices.Contains(c.aliases, word) {
			return c.name
		}
	}
	return ""
}

// readMove returns the legal move that was typed, or says why there is none. A blank
// line or a comment is passed over in silence.
func (t *Terminal) readMove(typed string, p puzzle.Position, commands menu) (puzzle.Move, bool) {
	moves, err := puzzle.ParseMoves(typed)
	switch {
	case typed == "" || typed[0] == '#':
	case err != nil || len(moves) == 0:
		t.advise(typed, p, commands)
	case len(moves) > 1:
		t.say("Type one move at a time. %s", howToMove(p))
	default:
		if _, err = p.Play(moves[0]); err == nil {
			return moves[0], true
		}
		t.say("%v.", err)
	}
	return puzzle.Move{}, false
}

func (t *Terminal) advise(typed string, p puzzle.Position, commands menu) {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	if name := text.Suggest(typed, names); name != "" {
		t.say("That is neither a move nor a command. Did you mean %s?", name)
		return
	}
	t.say("That is neither a move nor a command. Type help for the commands.")
	t.say("%s", howToMove(p))
}

func howToMove(p puzzle.Position) string {
	switch advanced := p.Variant() == puzzle.Advanced; {
	case len(p.Tiles()) == 0 && advanced:
		return "The first tile goes on a1. Type its strokes too, as in a1=" + p.Moves()[0].Strokes.String() + "."
	case len(p.Tiles()) == 0:
		return "The first tile goes on a1: type a1."
	case p.Placing() && advanced:
		return "To lay a tile, type its cell and its strokes as it is to lie, as in d4=hu."
	case p.Placing():
		return "To lay a tile, type its cell, as in d4."
	case advanced:
		return "To move a tile, type c3-d4. To turn one, type its new strokes, as in c3=v."
	}
	return "To move a tile, type its cell and where it goes, as in c3-d4."
}

func (t *Terminal) help(p puzzle.Position, commands menu) {
	if p.Variant() == puzzle.Simple {
		t.say("Fill five cells in a row, a column or a diagonal with your own tiles.")
	} else {
		t.say("Complete a straight stroke across five tiles, of either colour.")
		t.say("The strokes are h ─, v │, d ╲ and u ╱. A turn swaps h with v, and d with u.")
	}
	t.say("%s", howToMove(p))
	t.say("Column _a is left of column a, and row _1 is above row 1.")
	for _, c := range commands {
		t.Out.Printf("  %-9s %s\n", c.name, c.about)
	}
}
