package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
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

// state is bind for what a text may say more than once.
func state[T comparable](name, example string, to *stated[T], read func(field) (T, error), write func(T) *yaml.Node) key {
	k := bind(name, example, to, nil, func(s stated[T]) *yaml.Node { return write(s.value) })
	k.read = func(f field) error { return to.on(f.line)(read(f)) }
	return k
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

// showsStroke matches rows of the advanced rule. A v is a stroke only after a capital, since it may be a green tile.
var showsStroke = pattern(`[hduHDU]|[BGV]v`)

// drawn reads the table, and infers the variant and the player to move where the tiles settle them.
func (d draft) drawn(how rowSyntax) (Sketch, error) {
	if how.rules.Variant = d.variant.value; !d.variant.given && showsStroke().MatchString(d.table.cells()) {
		how.rules.Variant = Advanced
	}
	s, err := d.table.read(how)
	if s.ToMove = d.toMove.value; err != nil || d.toMove.given {
		return s, err
	}
	if s.blueLead() > 0 {
		s.ToMove = Green
	}
	if _, invalid := s.position(); invalid == nil && s.blueLead() == 0 || invalid != nil && how.sketch {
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

// keys binds the keys of a puzzle file to the draft.
func (d *draft) keys() schema {
	return schema{
		formatKey(),
		bind("id", "k3q9x2m7wd4a", &d.ID, single(parseID), textNode),
		textKey("title", "A quiet start", &d.Title),
		textKey("author", "The club", &d.Author),
		translationsKey(&d.Translations, titleKeys),
		state("variant", "simple", &d.variant, single(ParseVariant), nameNode),
		state("tiles", "[h, d, hv, du, hd, hu, hvd, hdu, hvdu]", &d.faces, listed(ParseTileSet), facesNode),
		state("lone_tile", "next-turn", &d.loneTile, single(ParseLoneTile), nameNode),
		state("to_move", "green", &d.toMove, single(ParseColour), nameNode),
		{"table", `[". B", "B G"]`, d.readTable, func() []*yaml.Node { return entryOf("table", tableNode(d.Position)) }},
		state("position", "simple:g:1B/BG", &d.oneLine, field.word, textNode),
		state("win_in", "3", &d.winIn, fromOneTo(MaxWinIn, CodeLimit), numberNode),
		state("save_in", "2", &d.saveIn, fromOneTo(MaxWinIn, CodeLimit), numberNode),
		bind("unique", "line", &d.Unique, single(ParseLevel), nameNode),
		bind("solution", "[c6, f3, c5]", &d.Solution, listed(ParseMoves), namesNode),
		bind("difficulty", "2", &d.Difficulty, fromOneTo(5, CodeBadValue), numberNode),
		bind("themes", "[double-threat]", &d.Themes, listed(parseThemes), namesNode),
		bind("game", "[a1, b1, b2]", &d.Game, listed(ParseMoves), namesNode),
		userKeys(&d.UserKeys),
	}
}

// keys returns those of the puzzle's file, to be written.
func (p Puzzle) keys() schema {
	rules, d := p.Position.rules, draft{Puzzle: p}
	d.variant = stated[Variant]{value: rules.Variant, given: true}
	d.toMove = stated[Colour]{value: p.Position.toMove, given: true}
	d.faces.value, d.loneTile.value, d.winIn.value, d.saveIn.value = rules.TileSet, rules.LoneTile, p.WinIn, p.SaveIn
	return d.keys()
}

// puzzleKeys serves to look names up. It is set apart from its declaration, since reading a table uses it.
var puzzleKeys schema

func init() { puzzleKeys = new(draft).keys() }

func parseID(word string) (string, error) { return strings.ToLower(word), nil }

func facesNode(set TileSet) *yaml.Node { return namesNode(strings.Split(set.String(), ",")) }

// parseThemes reads tags in any letter case. A tag of a later version is as good as any.
func parseThemes(list string) (themes []string, _ error) {
	for theme := range strings.SplitSeq(strings.ToLower(dashes.Replace(list)), ",") {
		if theme = text.Unquote(theme); theme != "" {
			themes = append(themes, theme)
		}
	}
	return themes, nil
}

// draftsOf reads a document that is one puzzle, or a list of them.
func draftsOf(root *yaml.Node) (all []draft) {
	entries := []*yaml.Node{root}
	if root.Kind == yaml.SequenceNode {
		entries = root.Content
	}
	for _, entry := range entries {
		switch {
		case entry.Kind == yaml.SequenceNode || isNull(entry):
			all = append(all, draft{err: faultAt(entry.Line, CodeSyntax, locale.Error("read.not-puzzle"))})
		case entry.Kind == yaml.ScalarNode:
			all = append(all, draftOnLine(entry.Line, text.Unquote(text.Plain(entry.Value))))
		case valueOf(entry, "input") != nil && valueOf(entry, "index") != nil: // as in every line of output
			all = append(all, fromOutput(entry)...)
		default:
			all = append(all, fromKeys(entry))
		}
	}
	return all
}

func fromKeys(entry *yaml.Node) draft {
	d := draft{line: entry.Line}
	d.err = d.keys().read(entry)
	return d
}

var errFolded = locale.Error("read.folded")

// readTable reads a table that is written as a block, a string or a list.
func (d *draft) readTable(f field) error {
	var rows []text.Line
	node := f.value
	switch quoted := node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0; {
	case node.Kind == yaml.MappingNode:
		return locale.Error("read.one-value")
	case node.Tag == liftedRows:
		for i, row := range strings.Split(node.Value, "\n") {
			rows = append(rows, text.Line{Number: node.Line + i, Text: row})
		}
	case node.Style&yaml.LiteralStyle != 0, strings.Contains(node.Value, "/"), quoted && strings.Contains(node.Value, "\n"):
		for row := range strings.SplitSeq(node.Value, "\n") {
			rows = append(rows, text.Line{Number: node.Line, Text: row})
		}
	case node.Value != "":
		return coded(CodeAmbiguous, errFolded)
	}
	for _, item := range node.Content { // each is a string, or a list of cells in brackets
		cells, err := field{value: item}.items()
		if err != nil || isNull(item) || item.Kind != yaml.ScalarNode && item.Style&yaml.FlowStyle == 0 {
			return faultAt(item.Line, CodeAmbiguous, locale.Error("read.dash-row"))
		}
		for i, cell := range cells {
			if strings.TrimSpace(cell) == "" {
				cells[i] = "."
			}
		}
		rows = append(rows, text.Line{Number: item.Line, Text: cmp.Or(strings.Join(cells, " "), ".")})
	}
	return d.readDiagram(f.line, rows)
}
