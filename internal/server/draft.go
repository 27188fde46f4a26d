package server

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// draft is a table that is being edited, and so may break the rules.
type draft struct {
	rules
	ToMove  string     `json:"to_move"`
	OnTable []job.Tile `json:"on_table"`
}

// fault is why a draft is not a position.
type fault struct {
	// Kind lets the browser word it: turn, counts, apart, faces, tile-set or rest.
	Kind   string `json:"kind"`
	Detail string `json:"detail"`
	// Cells holds the tiles at fault, where some are.
	Cells []string `json:"cells,omitempty"`
}

// read returns the draft's tiles, and the player to move.
func (d draft) read(f *fields) (toMove puzzle.Colour, tiles []puzzle.Tile) {
	f.upTo("on_table", len(d.OnTable), maxItems)
	for _, tile := range d.OnTable {
		tiles = append(tiles, puzzle.Tile{
			Cell:    parsed(f, "cell", tile.Cell, puzzle.ParseCell),
			Colour:  parsed(f, "colour", tile.Colour, puzzle.ParseColour),
			Strokes: parsed(f, "strokes", tile.Strokes, puzzle.ParseStrokes),
		})
	}
	return parsed(f, "to_move", d.ToMove, puzzle.ParseColour), tiles
}

type sketchRequest struct {
	draft
	Save   bool
	Unique string
	Max    int
}

// complete answers with puzzles that hold every tile of a draft.
func complete(c *call, q sketchRequest) error {
	var f fields
	request := job.CompleteRequest{Save: q.Save, Unique: f.level(q.Unique), Max: f.upTo("max", q.Max, maxN)}
	request.Sketch.Rules = q.agreed(&f)
	if request.Sketch.ToMove, request.Sketch.Tiles = q.read(&f); f.err != nil {
		return f.err
	}
	versions, err := job.Complete(c.ctx, c.pool, request)
	return c.answer(map[string]any{"versions": versions}, err)
}

// inspect answers with the faces of a draft's tile set, and with its step or its fault.
func inspect(c *call, d draft) error {
	var f fields
	agreed := rules{Variant: d.Variant, LoneTile: d.LoneTile}.agreed(&f)
	toMove, tiles := d.read(&f)
	if f.err != nil {
		return f.err
	}
	var answer struct {
		Faces []string `json:"faces"`
		Step  *step    `json:"step,omitempty"`
		Fault *fault   `json:"fault,omitempty"`
	}
	var err error
	if agreed.TileSet, err = puzzle.ParseTileSet(cmp.Or(d.Tiles, puzzle.TileSet{}.String())); err != nil {
		answer.Fault = &fault{Kind: "tile-set"}
	} else if p, err := agreed.Position(toMove, tiles); err != nil {
		answer.Fault = faultOf(agreed, toMove, tiles, c.say.Tell(err))
	} else {
		answer.Step = new(stepOf(p))
	}
	answer.Faces = strings.Split(agreed.TileSet.String(), ",")
	return c.send(answer)
}

// faultOf sorts the error with which the rules refused a table.
func faultOf(agreed puzzle.Rules, toMove puzzle.Colour, tiles []puzzle.Tile, detail string) *fault {
	valid := func(rules puzzle.Rules, toMove puzzle.Colour, tiles []puzzle.Tile) bool {
		_, err := rules.Position(toMove, tiles)
		return err == nil
	}
	var laid [2]int
	bare := slices.Clone(tiles)
	for i, tile := range tiles {
		laid[tile.Colour]++
		bare[i].Strokes = 0
	}
	found := &fault{Kind: "rest", Detail: detail}
	switch {
	case valid(agreed, toMove.Other(), tiles):
		found.Kind = "turn"
	case valid(puzzle.Rules{}, toMove, bare) || valid(puzzle.Rules{}, toMove.Other(), bare):
		found.Kind = "faces"
	case max(laid[0], laid[1]) > puzzle.TilesEach || len(tiles) == 2*puzzle.TilesEach:
	case max(laid[0], laid[1])-min(laid[0], laid[1]) > 1:
		found.Kind = "counts"
	default:
		if found.Cells = apart(tiles); found.Cells != nil {
			found.Kind = "apart"
		}
	}
	return found
}

// apart returns the cells of the tiles outside the largest group.
func apart(tiles []puzzle.Tile) (cells []string) {
	var largest []puzzle.Tile
	for _, first := range tiles {
		group := []puzzle.Tile{first}
		for i := 0; i < len(group); i++ {
			for _, tile := range tiles {
				if tile.Cell.Touches(group[i].Cell) && !slices.Contains(group, tile) {
					group = append(group, tile)
				}
			}
		}
		if len(group) > len(largest) {
			largest = group
		}
	}
	for _, tile := range tiles {
		if !slices.Contains(largest, tile) {
			cells = append(cells, tile.Cell.String())
		}
	}
	return cells
}
