package puzzle

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// stated is something that a text may say, and say more than once if it agrees with itself.
type stated[T comparable] struct {
	value T
	given bool
	line  int
}

func (s *stated[T]) set(line int, value T) error {
	if s.given && s.value != value {
		return faultf(line, CodeAmbiguous, "this line says %v, but line %d says %v: correct one of them, or remove it",
			value, s.line, s.value)
	}
	*s = stated[T]{value, true, line}
	return nil
}

func (s *stated[T]) parse(line int, word string, parse func(string) (T, error)) error {
	value, err := parse(word)
	if err != nil {
		return err
	}
	return s.set(line, value)
}

func (s *stated[T]) read(f field, parse func(string) (T, error)) error {
	value, err := parsed(f, parse)
	if err != nil {
		return err
	}
	return s.set(f.line, value)
}

// offer takes a flag's value, which may fill a gap but not overrule the text.
func (s *stated[T]) offer(flag string, value *T) error {
	switch {
	case value == nil:
	case !s.given:
		s.value, s.given = *value, true
	case s.value != *value:
		return faultf(s.line, CodeAmbiguous, "the input says %v, but %s says %v: change the input, or leave the flag out",
			s.value, flag, *value)
	}
	return nil
}

// statements gathers all that one puzzle's keys, diagram and captions say about its position.
type statements struct {
	line     int // where the puzzle starts
	variant  stated[Variant]
	toMove   stated[Colour]
	faces    stated[TileSet]
	loneTile stated[LoneTile]
	oneLine  stated[string]
	table    *table
}

// positionOnLine reads a line of a list of positions.
func positionOnLine(line text.Line, options ReadOptions) (Position, error) {
	said := statements{line: line.Number, oneLine: stated[string]{text.Unquote(text.Plain(line.Text)), true, line.Number}}
	return said.position(options)
}

// position returns the one position that fits everything said.
func (s *statements) position(options ReadOptions) (Position, error) {
	if s.table == nil && !s.oneLine.given {
		return Position{}, faultf(s.line, CodeBadValue, `the puzzle has no table: write %s, or "position: %s"`,
			tableExample, positionExample)
	}
	if err := s.faces.offer("--tiles", options.TileSet); err != nil {
		return Position{}, err
	}
	if err := s.loneTile.offer("--lone-tile", options.LoneTile); err != nil {
		return Position{}, err
	}
	short, err := s.readOneLine()
	if err == nil {
		err = s.variant.offer("--variant", options.Variant)
	}
	if err == nil {
		err = s.toMove.offer("--to-move", options.ToMove)
	}
	if err != nil || s.table == nil {
		return short, err
	}
	drawn, err := s.drawn()
	if err == nil && s.oneLine.given && !sameUpToShift(drawn, short) {
		err = faultf(s.oneLine.line, CodeAmbiguous, `the position contradicts the table: remove this line, or write "position: %v"`, drawn)
	}
	return drawn, err
}

func (s *statements) rules(variant Variant) Rules {
	return Rules{Variant: variant, TileSet: s.faces.value, LoneTile: s.loneTile.value}
}

func sameUpToShift(a, b Position) bool {
	a, _ = a.Crop()
	b, _ = b.Crop()
	return a == b
}

func (s *statements) readOneLine() (Position, error) {
	if !s.oneLine.given {
		return Position{}, nil
	}
	margin := 0
	if s.table != nil { // it may keep the coordinates of a table that lies far from a1
		margin = max(0, s.table.origin.Col, s.table.origin.Row) + s.table.margin()
	}
	p, err := s.rules(s.variant.value).parsePosition(s.oneLine.value, margin)
	if err != nil {
		return Position{}, faultAt(s.oneLine.line, CodeInvalidPosition, err)
	}
	if err := s.variant.set(s.oneLine.line, p.rules.Variant); err != nil {
		return Position{}, err
	}
	return p, s.toMove.set(s.oneLine.line, p.toMove)
}

// drawn reads the table, and infers the variant if only one fits its tiles.
func (s *statements) drawn() (Position, error) {
	if s.variant.given {
		return s.drawnAs(s.variant.value)
	}
	if slices.ContainsFunc(s.table.rows, func(row tableRow) bool { return strings.ContainsAny(row.cells, "hduHDU") }) {
		return s.drawnAs(Advanced)
	}
	// With no other stroke, a v is a stroke or a green tile.
	simple, errSimple := s.drawnAs(Simple)
	advanced, errAdvanced := s.drawnAs(Advanced)
	switch {
	case fits(errSimple) && fits(errAdvanced):
		return Position{}, faultf(s.table.line, CodeAmbiguous,
			`the tiles do not settle the variant: give --variant simple or --variant advanced, or write "variant: simple"`)
	case fits(errAdvanced):
		return advanced, errAdvanced
	}
	return simple, errSimple
}

func (s *statements) drawnAs(variant Variant) (Position, error) {
	p, err := resolveLetterV(variant, s.table.cells(), func(v rowSyntax) (Position, error) {
		tiles, err := s.table.tiles(v)
		if err != nil {
			return Position{}, err
		}
		if s.toMove.given {
			return s.rules(variant).Position(s.toMove.value, tiles)
		}
		return withInferredSide(s.rules(variant), tiles)
	})
	if err != nil {
		return Position{}, faultAt(s.table.line, CodeInvalidPosition, err)
	}
	return p, nil
}

var errWhoMoves error = codedError{CodeAmbiguous,
	`the tiles do not settle who is to move: give --to-move blue or --to-move green, or write "to_move: blue"`}

// withInferredSide gives the move to the player with fewer tiles on the table.
func withInferredSide(rules Rules, tiles []Tile) (Position, error) {
	var count [2]int
	for _, tile := range tiles {
		count[tile.Colour]++
	}
	toMove := Blue
	if count[Green] < count[Blue] {
		toMove = Green
	}
	p, err := rules.Position(toMove, tiles)
	if err != nil || count[Blue] != count[Green] {
		return p, err
	}
	if line := p.Line(); line != nil && rules.Variant == Simple {
		winner, _ := p.At(line[0])
		return rules.Position(winner.Colour.Other(), tiles)
	}
	return Position{}, errWhoMoves
}
