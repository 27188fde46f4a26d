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
	p, words := game.Start, field[[]string](c, "moves")
	for i, word := range words[:min(c.upTo(locale.Error("serve.moves"), len(words), maxMoves), maxMoves)] {
		move, unread := puzzle.ParseMove(word)
		if p, err = p.Play(move); cmp.Or(unread, err) != nil {
			return game, pack.WithCode(pack.CodeIllegalMove, locale.Error("serve.illegal", "number", i+1, "move", word))
		}
		game.Moves = append(game.Moves, move)
	}
	return game, nil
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
	versions, err := job.Complete(c.ctx, c.pool, job.CompleteRequest{Sketch: draft, Save: c.isSave(), Unique: c.level(), Max: c.depth()})
	return object{"versions": versions}, err
}

// inspect answers with the faces of a draft's tile set, and with its step or its fault.
func inspect(c *call) (any, error) {
	draft, badFaces := c.draft()
	answer := object{"faces": strings.Split(draft.Rules.TileSet.String(), ",")}
	switch p, err := draft.Rules.Position(draft.ToMove, draft.Tiles); {
	case badFaces != nil:
		answer["fault"] = object{"kind": "tile-set"}
	case err != nil:
		kind, cells := faultOf(draft)
		answer["fault"] = object{"kind": kind, "cells": cells, "detail": c.say.Tell(err)}
	default:
		answer["step"] = html.TableOf(p)
	}
	return answer, nil
}

// faultOf names the rule that a draft breaks, for the browser to word, and the tiles at fault where some are.
func faultOf(draft puzzle.Sketch) (kind string, cells []puzzle.Cell) {
	valid := func(rules puzzle.Rules, toMove puzzle.Colour, tiles []puzzle.Tile) bool {
		_, err := rules.Position(toMove, tiles)
		return err == nil
	}
	var laid [2]int
	bare := slices.Clone(draft.Tiles)
	for i, tile := range bare {
		laid[tile.Colour]++
		bare[i].Strokes = 0
	}
	switch cells = apart(bare); {
	case valid(draft.Rules, draft.ToMove.Other(), draft.Tiles):
		return "turn", nil
	case valid(puzzle.Rules{}, puzzle.Blue, bare) || valid(puzzle.Rules{}, puzzle.Green, bare):
		return "faces", nil
	case max(laid[0], laid[1]) > puzzle.TilesEach || len(bare) == 2*puzzle.TilesEach:
	case max(laid[0], laid[1])-min(laid[0], laid[1]) > 1:
		return "counts", nil
	case cells != nil:
		return "apart", cells
	}
	return "rest", nil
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
