package server

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// pasted is text that a person has pasted, or the bytes of a file that they have chosen.
type pasted struct {
	Kind    string `json:"kind"`
	Content []byte `json:"content"`
	// Assumed is what the workbench shows now. It settles what the text leaves unsaid.
	Assumed source `json:"assumed"`
}

// opened is a position or a game, as the workbench's address will hold it.
type opened struct {
	played
	Title string       `json:"title,omitempty"`
	Max   int          `json:"max,omitempty"`
	Key   *puzzle.Move `json:"key,omitempty"`
	// Shown is the position to draw when there are several to choose from.
	Shown string `json:"shown"`
	Fault string `json:"fault,omitempty"`
}

// open answers with a line for each position or game of a text. It tries the text alone,
// and then with each assumption in turn, since an assumption may not overrule a text.
func open(c *call, p pasted) error {
	var f fields
	read, describe := source.items, openedPosition
	if f.choice("kind", p.Kind, "position", "game") == "game" {
		read, describe = source.games, openedGame
	}
	var items []pack.Item
	for _, try := range p.readings() {
		try.Text = string(p.Content)
		if again := slices.Collect(read(try, c, &f)); items == nil || countRead(again) > countRead(items) {
			items = again
		}
		if f.err != nil || len(items) == 0 {
			return cmp.Or(f.err, c.ctx.Err())
		}
		if countRead(items) == len(items) {
			break
		}
	}
	if countRead(items) == 0 {
		return items[0].Err
	}
	for _, item := range items {
		line := opened{}
		if item.Err != nil {
			line.Fault = item.Err.Error()
		} else {
			subject := job.SubjectOf(item)
			line = describe(item.Puzzle)
			line.Position, line.Tiles, line.LoneTile = subject.Position, subject.Tiles, subject.LoneTile
		}
		if err := c.send(line); err != nil {
			return err
		}
	}
	return nil
}

func (p pasted) readings() []source {
	given := p.Assumed
	return []source{{}, {ToMove: given.ToMove}, {rules: given.rules}, given}
}

func countRead(items []pack.Item) (count int) {
	for _, item := range items {
		if item.Err == nil {
			count++
		}
	}
	return count
}

func openedPosition(p puzzle.Puzzle) opened {
	line := opened{Title: p.Title, Max: max(p.WinIn, p.SaveIn), Shown: p.Position.String()}
	if first, _ := p.Position.Bounds(); len(p.Solution) > 0 && min(first.Col, first.Row) >= 0 {
		line.Key = &p.Solution[0]
	}
	return line
}

func openedGame(p puzzle.Puzzle) opened {
	positions := record.Game{Start: p.Position, Moves: p.Solution}.Positions()
	return opened{played: played{Moves: p.Solution}, Shown: positions[len(positions)-1].String()}
}
