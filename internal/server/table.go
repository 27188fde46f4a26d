package server

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// game returns the position and the moves that the workbench's address holds. If a move
// is illegal, the game ends before it, and the error says so.
func (c *call) game() (game record.Game, illegal error) {
	start, err := parsed(c, "tiles", puzzle.ParseTileSet).ParsePosition(c.word("position"))
	if err != nil {
		c.fail(pack.WithCode(puzzle.CodeInvalidPosition, err))
	}
	game.Start = start.WithLoneTile(parsed(c, "lone_tile", puzzle.ParseLoneTile)).Shift(parsed(c, "origin", puzzle.ParseCell))
	if loser := optional(c, "resigned", puzzle.ParseColour); loser != nil {
		game.Result = record.Resignation(*loser)
	}
	words := field[[]string](c, "moves")
	for _, word := range words[:min(c.upTo(locale.Error("serve.moves"), len(words), maxMoves), maxMoves)] {
		move, err := puzzle.ParseMove(word)
		if err != nil {
			break
		}
		game.Moves = append(game.Moves, move)
	}
	legal := len(game.Positions()) - 1
	if game.Moves = game.Moves[:legal]; legal < len(words) {
		illegal = pack.WithCode(pack.CodeIllegalMove, locale.Error("serve.illegal", "number", legal+1, "move", words[legal]))
	}
	return game, illegal
}

// shown returns the position that the game has reached.
func (c *call) shown() pack.Item {
	game, illegal := c.game()
	c.fail(illegal)
	reached := game.Positions()[len(game.Moves)]
	return pack.Item{Input: textName, Index: 1, Game: game, Puzzle: puzzle.Puzzle{Position: reached, Title: c.word("title")}}
}

// replay answers with a step for each position of a game, the legal moves of one of them, and the game's record.
func replay(c *call) (any, error) {
	game, illegal := c.game()
	positions, steps := game.Positions(), []html.Table{}
	for _, p := range positions {
		steps = append(steps, html.TableOf(p))
	}
	at := min(max(field[int](c, "at"), 0), len(game.Moves))
	answer := object{"steps": steps, "legal": text.Names(positions[at].Moves()), "record": game.String()}
	if illegal != nil {
		answer["illegal"] = c.say.Say("serve.stops-short", "cause", c.say.Tell(illegal))
	}
	return answer, nil
}

// draft returns a table that is being edited, and so may break the rules. The error is about its faces.
func (c *call) draft() (draft puzzle.Sketch, err error) {
	draft.ToMove = parsed(c, "to_move", puzzle.ParseColour)
	draft.Rules = puzzle.Rules{Variant: parsed(c, "variant", puzzle.ParseVariant), LoneTile: parsed(c, "lone_tile", puzzle.ParseLoneTile)}
	tiles := field[[]struct {
		Colour string
		Laid   puzzle.Move
	}](c, "on_table")
	for _, tile := range tiles[:min(c.upTo("on_table", len(tiles), maxItems), maxItems)] {
		colour, err := puzzle.ParseColour(tile.Colour)
		c.reject("colour", err)
		draft.Tiles = append(draft.Tiles, puzzle.Tile{Cell: tile.Laid.To, Colour: colour, Strokes: tile.Laid.Strokes})
	}
	draft.Rules.TileSet, err = puzzle.ParseTileSet(cmp.Or(c.word("tiles"), puzzle.TileSet{}.String()))
	return draft, err
}

// complete answers with puzzles that hold every tile of a draft.
func complete(c *call) (any, error) {
	draft, err := c.draft()
	c.reject("tiles", err)
	versions, err := job.Complete(c.ctx, c.pool, c.request(), draft)
	return object{"versions": versions}, err
}

// inspect answers with the faces of a draft's tile set, and with its step or its fault, whose kind the browser words.
func inspect(c *call) (any, error) {
	draft, badFaces := c.draft()
	answer := object{"faces": strings.Split(draft.Rules.TileSet.String(), ",")}
	p, err := draft.Rules.Position(draft.ToMove, draft.Tiles)
	_, errWithOtherPlayer := draft.Rules.Position(draft.ToMove.Other(), draft.Tiles)
	switch cells := apart(draft.Tiles); {
	case badFaces != nil:
		answer["fault"] = object{"kind": "tile-set"}
	case err == nil:
		answer["step"] = html.TableOf(p)
	case errWithOtherPlayer == nil:
		answer["fault"] = object{"kind": "turn"}
	case cells != nil && len(draft.Tiles) < 2*puzzle.TilesEach:
		answer["fault"] = object{"kind": "apart", "cells": cells}
	default:
		answer["fault"] = object{"kind": "rest", "detail": c.say.Tell(err)}
	}
	return answer, nil
}

// apart returns the cells of the tiles outside the largest group.
func apart(tiles []puzzle.Tile) []puzzle.Cell {
	var groups [][]puzzle.Cell
	for _, tile := range tiles {
		joined, others := []puzzle.Cell{tile.Cell}, [][]puzzle.Cell{}
		for _, group := range groups {
			if slices.ContainsFunc(group, tile.Cell.Touches) {
				joined = append(joined, group...)
			} else {
				others = append(others, group)
			}
		}
		groups = append(others, joined)
	}
	slices.SortStableFunc(groups, func(a, b []puzzle.Cell) int { return len(b) - len(a) })
	return slices.Concat(groups[min(1, len(groups)):]...)
}
