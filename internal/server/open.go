package server

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// open answers with a line for each position or game of pasted text, or of a file that a person has chosen.
func open(c *call) (any, error) {
	read, isGame := c.openPositions, c.word("kind") == "game"
	if isGame {
		read = c.openGames
	}
	items := read(string(field[[]byte](c, "content")), c.assumed())
	if len(items) > 0 && countRead(items) == 0 {
		return nil, items[0].Err
	}
	for _, item := range items {
		p, game := item.Puzzle, item.Game
		line := object{"start": job.SubjectOf(item), "title": p.Title, "max": max(p.WinIn, p.SaveIn), "shown": p.Position.String()}
		if item.Err != nil {
			line["fault"] = c.say.Tell(item.Err)
		} else if isGame {
			line["moves"], line["shown"] = game.Moves, game.Positions()[len(game.Moves)].String()
		} else if len(p.Solution) > 0 {
			line["key"] = p.Solution[0]
		}
		if game.Result.Resigned {
			line["resigned"] = game.Result.Winner.Other().String()
		}
		c.send(line)
	}
	return nil, c.ctx.Err()
}

// openPositions reads the most of a text that it can, while assuming the least of what the workbench shows, which may not overrule a text.
func (c *call) openPositions(text string, shown puzzle.ReadOptions) (items []pack.Item) {
	rules := shown
	rules.ToMove = nil
	for _, assumed := range []puzzle.ReadOptions{{}, {ToMove: shown.ToMove}, rules, shown} {
		if again := c.read(text, pack.Options{ReadOptions: assumed}); items == nil || countRead(again) > countRead(items) {
			items = again
		}
	}
	return items
}

// openGames reads games under the reading that was chosen. Where only the other makes one legal, its error says so.
func (c *call) openGames(text string, chosen puzzle.ReadOptions) []pack.Item {
	items, other := c.read(text, pack.Options{ReadOptions: chosen, Games: true}), pack.Options{Games: true}
	if chosen.LoneTile == nil {
		other.LoneTile = new(puzzle.LoneTileNextTurn)
	}
	for i, again := range c.read(text, other) {
		if i < len(items) && pack.Code(items[i].Err) == pack.CodeIllegalMove && again.Err == nil {
			items[i].Err = locale.Error("serve.other-reading", "cause", items[i].Err)
		}
	}
	return items
}

func countRead(items []pack.Item) int {
	return len(slices.DeleteFunc(slices.Clone(items), func(item pack.Item) bool { return item.Err != nil }))
}
