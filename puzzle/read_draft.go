package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// draft is all that a text says of one puzzle, in its keys, its diagram and its captions.
type draft struct {
	Puzzle       // but for what is stated below
	line   int   // where it starts
	err    error // why it could not be read

	variant       stated[Variant]
	toMove        stated[Colour]
	faces         stated[TileSet]
	loneTile      stated[LoneTile]
	winIn, saveIn stated[int]
	oneLine       stated[string]
	table         *table
	tableLine     int
	origin        Cell // what the solution calls the position's a1
}

func refused(err error) []draft { return []draft{{err: err}} }

func draftOnLine(line int, position string) draft {
	return draft{line: line, oneLine: stated[string]{position, true, line}}
}

// stated is something that a text may say, and say more than once if it agrees with itself.
type stated[T comparable] struct {
	value T
	given bool
	line  int
}

// on returns a function that takes a parser's results as what the line says.
func (s *stated[T]) on(line int) func(T, error) error {
	return func(value T, err error) error {
		if err == nil && s.given && s.value != value {
			return faultAt(line, CodeAmbiguous, locale.Error("read.contradiction", "said", value, "line", s.line, "other", s.value))
		}
		*s = stated[T]{value, true, line}
		return err
	}
}

// offer takes a flag's value, which may fill a gap but not overrule the text.
func (s *stated[T]) offer(flag string, value *T) error {
	switch {
	case value == nil:
	case !s.given:
		s.value, s.given = *value, true
	case s.value != *value:
		return faultAt(s.line, CodeAmbiguous, locale.Error("read.against-flag", "said", s.value, "flag", flag, "value", *value))
	}
	return nil
}

// puzzle returns the one puzzle that fits everything said.
func (d draft) puzzle(options ReadOptions) (Puzzle, error) {
	if d.err != nil {
		return Puzzle{}, d.err
	}
	if d.WinIn, d.SaveIn = d.winIn.value, d.saveIn.value; d.SaveIn != 0 && (d.WinIn != 0 || d.Unique != 0) {
		return Puzzle{}, faultAt(d.line, CodeAmbiguous, locale.Error("read.save-or-win"))
	}
	sketch, err := d.sketch(options)
	if err == nil {
		d.Position, err = sketch.position()
	}
	if err != nil {
		return Puzzle{}, faultAt(cmp.Or(d.tableLine, d.oneLine.line), CodeInvalidPosition, err)
	}
	d.Position = d.Position.Shift(d.origin)
	return d.Puzzle, nil
}

// sketch returns the rules, the tiles and the player to move, which may be no valid position.
func (d draft) sketch(options ReadOptions) (short Sketch, _ error) {
	if d.table == nil && !d.oneLine.given {
		return short, faultAt(d.line, CodeBadValue, locale.Error("read.no-table"))
	}
	if err := cmp.Or(d.faces.offer("--tiles", options.TileSet), d.loneTile.offer("--lone-tile", options.LoneTile)); err != nil {
		return short, err
	}
	how := rowSyntax{rules: Rules{TileSet: d.faces.value, LoneTile: d.loneTile.value}, sketch: options.sketch}
	if line := d.oneLine.line; d.oneLine.given {
		var err error
		if d.table != nil { // it may keep the coordinates of a table that lies far from a1
			how.margin = max(0, d.table.origin.Col, d.table.origin.Row) + d.table.margin()
		}
		if short, err = how.oneLine(d.oneLine.value); err != nil {
			return short, faultAt(line, CodeInvalidPosition, err)
		}
		if err := cmp.Or(d.variant.on(line)(short.Rules.Variant, nil), d.toMove.on(line)(short.ToMove, nil)); err != nil {
			return short, err
		}
	}
	if err := cmp.Or(d.variant.offer("--variant", options.Variant), d.toMove.offer("--to-move", options.ToMove)); err != nil || d.table == nil {
		return short, err
	}
	drawn, err := d.drawn(how)
	if err == nil && d.oneLine.given && !sameUpToShift(drawn.Tiles, short.Tiles) {
		err = faultAt(d.oneLine.line, CodeAmbiguous, locale.Error("read.position-differs"))
	}
	return drawn, err
}

func sameUpToShift(a, b []Tile) bool {
	return slices.EqualFunc(a, b, func(x, y Tile) bool {
		x.Cell, y.Cell = x.Cell.Add(b[0].Cell), y.Cell.Add(a[0].Cell)
		return x == y
	})
}

var errWhoMoves = locale.Error("read.who-moves")

// drawn reads the table, and infers the variant and the player to move where the tiles settle them.
func (d draft) drawn(how rowSyntax) (Sketch, error) {
	variants := []Variant{Simple, Advanced} // with no other stroke, a v is a stroke or a green tile
	if d.variant.given {
		variants = []Variant{d.variant.value}
	} else if strings.ContainsAny(d.table.cells(), "hduHDU") {
		variants = []Variant{Advanced}
	}
	s, err := how.likeliest(variants, d.table.cells(), func(how rowSyntax) (Sketch, error) {
		s, err := d.table.read(how)
		if s.ToMove = d.toMove.value; !d.toMove.given && s.blueLead() > 0 {
			s.ToMove = Green
		}
		return s, err
	})
	if err != nil || d.toMove.given {
		return s, err
	}
	p, invalid := s.position()
	switch {
	case invalid != nil && !how.sketch, invalid == nil && s.blueLead() != 0:
	case invalid == nil && p.finished && s.Rules.Variant == Simple:
		winner, _ := p.At(p.Line()[0])
		s.ToMove = winner.Colour.Other()
	default:
		return s, coded(CodeAmbiguous, errWhoMoves)
	}
	return s, nil
}

// blueLead returns how many more tiles Blue has on the table than Green.
func (s Sketch) blueLead() (lead int) {
	for _, tile := range s.Tiles {
		lead += 1 - 2*int(tile.Colour)
	}
	return lead
}
