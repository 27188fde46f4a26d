package puzzle

import (
	"errors"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

const tableExample = `"table: |", then a row a line, indented`

var puzzleSchema = schema{
	"format: 1",
	"id: k3q9x2m7wd4a",
	"title: A quiet start",
	"author: The club",
	translationsExample,
	"variant: simple",
	"tiles: [h, d, hv, du, hd, hu, hvd, hdu, hvdu]",
	"lone_tile: next-turn",
	"to_move: green",
	`table: [". B", "B G"]`,
	"position: " + positionExample,
	"win_in: 3",
	"save_in: 2",
	"unique: line",
	"solution: [c6, f3, c5]",
	"difficulty: 2",
	"themes: [double-threat]",
	"game: [a1, b1, b2]",
}

// document is a parsed YAML or JSON document, whose nodes hold the line numbers of its file.
type document struct {
	root   *yaml.Node          // nil if the document is empty
	tables map[int][]text.Line // the rows under each "table: |", by the line of that key
}

func parseDocument(lines []text.Line, keys schema) (document, error) {
	source, tables, err := tidy(lines, keys)
	if err != nil {
		return document{}, err
	}
	before := lines[0].Number - 1
	root, err := parseYAML(source)
	if fault, ok := errors.AsType[*Error](err); ok {
		code := CodeSyntax
		if fault.Limit {
			code = CodeLimit
		}
		return document{}, faultAt(before+min(fault.Line, len(lines)), code, fault)
	}
	if root == nil || IsNull(root) {
		return document{}, err
	}
	renumber(root, before, map[*yaml.Node]bool{})
	return document{root, tables}, nil
}

func renumber(node *yaml.Node, by int, done map[*yaml.Node]bool) {
	if node.Anchor != "" {
		if done[node] {
			return
		}
		done[node] = true
	}
	node.Line += by
	for _, child := range node.Content {
		renumber(child, by, done)
	}
}

// entries returns the node of each puzzle.
func (d document) entries() []*yaml.Node {
	switch {
	case d.root == nil:
		return nil
	case d.root.Kind == yaml.SequenceNode:
		return d.root.Content
	}
	return []*yaml.Node{d.root}
}

func (d document) puzzle(entry *yaml.Node, options ReadOptions) (p Puzzle, err error) {
	switch {
	case entry.Kind == yaml.SequenceNode || IsNull(entry):
		return Puzzle{}, faultf(entry.Line, CodeSyntax, "an item of the list is not a puzzle: "+
			"write keys such as variant, to_move and table, or a position such as %s", positionExample)
	case entry.Kind == yaml.ScalarNode:
		p.Position, err = positionOnLine(text.Line{Number: entry.Line, Text: entry.Value}, options)
		return p, err
	case isOutput(entry):
		return d.fromOutput(entry, options)
	}
	return d.fromKeys(entry, options)
}

func (d document) fromKeys(entry *yaml.Node, options ReadOptions) (p Puzzle, err error) {
	said := statements{line: entry.Line}
	p.UserKeys, err = puzzleSchema.read(entry, func(f field) error {
		return errors.Join(d.state(&said, f), p.set(f))
	})
	if err == nil && p.SaveIn != 0 && (p.WinIn != 0 || p.Unique != 0) {
		err = faultf(entry.Line, CodeAmbiguous, "a puzzle is a save or a win: keep save_in, or else win_in and unique")
	}
	if err == nil {
		p.Position, err = said.position(options)
	}
	return p, err
}

// state takes a field that describes the position.
func (d document) state(said *statements, f field) error {
	switch f.key {
	case "variant":
		return said.variant.read(f, ParseVariant)
	case "to_move":
		return said.toMove.read(f, ParseColour)
	case "lone_tile":
		return said.loneTile.read(f, ParseLoneTile)
	case "position":
		return said.oneLine.read(f, func(word string) (string, error) { return word, nil })
	case "tiles":
		list, err := f.joined()
		if err != nil {
			return err
		}
		return said.faces.parse(f.line, list, ParseTileSet)
	case "table":
		rows, err := d.tableLines(f)
		if err != nil {
			return err
		}
		return said.readDiagram(f.line, rows)
	}
	return nil
}

// set takes a field that does not describe the position.
func (p *Puzzle) set(f field) (err error) {
	switch f.key {
	case "id":
		p.ID, err = f.word()
		p.ID = strings.ToLower(p.ID)
	case "title":
		p.Title, err = f.text()
	case "author":
		p.Author, err = f.text()
	case "translations":
		p.Translations, err = f.translations(titleSchema)
	case "save_in":
		p.SaveIn, err = f.fromOneTo(MaxWinIn, CodeLimit)
	case "win_in":
		p.WinIn, err = f.fromOneTo(MaxWinIn, CodeLimit)
	case "unique":
		p.Unique, err = parsed(f, ParseLevel)
	case "solution":
		p.Solution, err = f.moves()
	case "difficulty":
		p.Difficulty, err = f.fromOneTo(5, CodeBadValue)
	case "themes":
		p.Themes, err = f.themes()
	case "game":
		p.Game, err = f.moves()
	}
	return err
}

func (f field) moves() ([]Move, error) {
	list, err := f.joined()
	if err != nil {
		return nil, err
	}
	return ParseMoves(list)
}

// themes reads tags in any letter case. A tag of a later version is as good as any.
func (f field) themes() ([]string, error) {
	list, err := f.joined()
	var themes []string
	for theme := range strings.SplitSeq(strings.ToLower(dashes.Replace(list)), ",") {
		if theme = text.Unquote(theme); theme != "" {
			themes = append(themes, theme)
		}
	}
	return themes, err
}

// tableLines returns the lines of a table that is written as a block, a string or a list.
func (d document) tableLines(f field) ([]text.Line, error) {
	node := f.value
	if rows, found := d.tables[node.Line]; found {
		return rows, nil
	}
	if node.Kind == yaml.SequenceNode {
		return listedRows(node)
	}
	value, err := f.text()
	if err != nil {
		return nil, err
	}
	quoted := node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
	literal := node.Style&yaml.LiteralStyle != 0
	if !literal && value != "" && !strings.Contains(value, "/") && (!quoted || !strings.Contains(value, "\n")) {
		return nil, foldedTable(f.line)
	}
	var rows []text.Line
	for row := range strings.SplitSeq(value, "\n") {
		rows = append(rows, text.Line{Number: node.Line, Text: row})
	}
	return rows, nil
}

func foldedTable(line int) error {
	return faultf(line, CodeAmbiguous, "the table is folded onto one line, so its rows cannot be told apart: write %s", tableExample)
}

// listedRows reads a list in which each row is a string, or a list of cells in brackets.
func listedRows(list *yaml.Node) ([]text.Line, error) {
	var rows []text.Line
	for _, item := range list.Content {
		cells, err := field{value: item}.items()
		if err != nil || IsNull(item) || item.Kind != yaml.ScalarNode && item.Style&yaml.FlowStyle == 0 {
			return nil, faultf(item.Line, CodeAmbiguous, `this row of the table is not plain text, and a dash may be an empty cell `+
				`or start a list: put the row in quotes, as in - "- B G", or write %s`, tableExample)
		}
		for i, cell := range cells {
			if strings.TrimSpace(cell) == "" {
				cells[i] = "."
			}
		}
		if len(cells) == 0 {
			cells = []string{"."}
		}
		rows = append(rows, text.Line{Number: item.Line, Text: strings.Join(cells, " ")})
	}
	return rows, nil
}
