package server

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// pasted is text that a person has pasted, or the bytes of a file that they have chosen.
type pasted struct {
	Kind    string
	Content []byte
	// Assumed settles what the text leaves unsaid: for a position, what the workbench
	// shows now, and for a game, the reading that the person chose.
	Assumed source
}

// opened is a position or a game, as the workbench's address will hold it.
type opened struct {
	job.Subject
	Moves    []string      `json:"moves,omitempty"`
	Resigned string        `json:"resigned,omitempty"`
	Title    string        `json:"title,omitempty"`
	Max      int           `json:"max,omitempty"`
	Key      []puzzle.Move `json:"key,omitempty"`
	// Shown is the position to draw when there are several to choose from.
	Shown string `json:"shown"`
	Fault string `json:"fault,omitempty"`
}

// open answers with a line for each position or game of a text.
func open(c *call, p pasted) error {
	var f fields
	p.Assumed.Text = string(p.Content)
	read := source.positionsShown
	if p.Kind == "game" {
		read = source.gamesShown
	}
	items := read(p.Assumed, c, &f)
	if err := cmp.Or(f.err, c.ctx.Err()); err != nil {
		return err
	}
	if countRead(items) == 0 {
		return items[0].Err
	}
	for _, item := range items {
		given, positions := item.Puzzle, item.Game.Positions()
		line := opened{Subject: job.SubjectOf(item), Title: given.Title, Max: max(given.WinIn, given.SaveIn), Key: given.Solution[:min(len(given.Solution), 1)], Shown: given.Position.String()}
		if item.Err != nil {
			line.Fault = c.say.Tell(item.Err)
		} else if p.Kind == "game" {
			line.Moves, line.Shown = text.Names(item.Game.Moves), positions[len(positions)-1].String()
		}
		if item.Game.Result.Resigned {
			line.Resigned = item.Game.Result.Winner.Other().String()
		}
		_ = c.send(line) // a failed write ends c.ctx
	}
	return nil
}

// positionsShown tries the text alone, and then with each assumption in turn, since an assumption may not overrule a text.
func (s source) positionsShown(c *call, f *fields) (items []pack.Item) {
	for _, try := range []source{{Text: s.Text}, {Text: s.Text, ToMove: s.ToMove}, {Text: s.Text, rules: s.rules}, s} {
		if again := slices.Collect(try.items(c, f)); items == nil || countRead(again) > countRead(items) {
			items = again
		}
		if countRead(items) == len(items) {
			break
		}
	}
	return items
}

// gamesShown reads games under the reading that was chosen. Where only the other makes one legal, its error says so.
func (s source) gamesShown(c *call, f *fields) []pack.Item {
	items, other := slices.Collect(s.games(c, f)), s
	other.LoneTile = map[bool]string{true: puzzle.LoneTileNextTurn.String()}[s.LoneTile == ""]
	for i, again := range slices.Collect(other.games(c, f)) {
		if i < len(items) && pack.Code(items[i].Err) == pack.CodeIllegalMove && again.Err == nil {
			items[i].Err = locale.Error("serve.other-reading", "cause", items[i].Err)
		}
	}
	return items
}

func countRead(items []pack.Item) int {
	return len(slices.DeleteFunc(slices.Clone(items), func(item pack.Item) bool { return item.Err != nil }))
}
