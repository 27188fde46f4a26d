package cli

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// menu is the commands that a player may type in place of a move. Each has two messages:
// its words, of which the first is its name, and what it does.
type menu []string

func wordsFor(say *locale.Words, command string) []string {
	return strings.Fields(say.Say("play.words." + command))
}

// command returns the command that was typed, in the player's language or in English, or "".
func (d *dialogue) command(commands menu, typed string) string {
	word := strings.ToLower(strings.Join(strings.Fields(typed), "-"))
	for _, command := range commands {
		if slices.Contains(append(wordsFor(d.words, command), wordsFor(locale.English(), command)...), word) {
			return command
		}
	}
	return ""
}

// readMove returns the legal move that was typed, or says why there is none. A blank
// line or a comment is passed over in silence.
func (d *dialogue) readMove(typed string, p puzzle.Position, commands menu) (puzzle.Move, bool) {
	moves, err := puzzle.ParseMoves(typed)
	switch {
	case typed == "" || typed[0] == '#':
	case err != nil || len(moves) == 0:
		d.advise(typed, p, commands)
	case len(moves) > 1:
		d.say("one-move", "how", d.howToMove(p))
	default:
		if _, err = p.Play(moves[0]); err == nil {
			return moves[0], true
		}
		d.write(d.words.Tell(err) + ".")
	}
	return puzzle.Move{}, false
}

func (d *dialogue) advise(typed string, p puzzle.Position, commands menu) {
	var names []string
	for _, command := range commands {
		names = append(names, wordsFor(d.words, command)[0])
	}
	if name := text.Suggest(typed, names); name != "" {
		d.say("did-you-mean", "command", name)
		return
	}
	d.say("not-understood")
	d.write(d.howToMove(p))
}

func (d *dialogue) howToMove(p puzzle.Position) string {
	phase := "moving"
	if len(p.Tiles()) == 0 {
		phase = "first"
	} else if p.Placing() {
		phase = "placing"
	}
	return d.phrase("how."+phase+"."+p.Variant().String(), "example", p.Moves()[0])
}

func (d *dialogue) help(p puzzle.Position, commands menu, hint string) {
	d.say("aim." + p.Variant().String())
	d.write(d.howToMove(p))
	d.say("coordinates")
	for _, command := range commands {
		d.out.Printf("  %-10s %s\n", wordsFor(d.words, command)[0], d.phrase("about."+command, "hint", d.phrase(hint)))
	}
}
