package puzzle

import (
	"cmp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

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
	"position: simple:g:1B/BG",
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
	root, err := parseYAMLBelow(lines[0].Number-1, source)
	if err != nil || root == nil || isNull(root) {
		return document{}, err
	}
	return document{root, tables}, nil
}

// drafts reads a document that is one puzzle, or a list of them.
func (d document) drafts() (all []draft) {
	entries := []*yaml.Node{d.root}
	if d.root == nil {
		return nil
	} else if d.root.Kind == yaml.SequenceNode {
		entries = d.root.Content
	}
	for _, entry := range entries {
		switch {
		case entry.Kind == yaml.SequenceNode || isNull(entry):
			all = append(all, draft{err: faultAt(entry.Line, CodeSyntax, locale.Error("read.not-puzzle"))})
		case entry.Kind == yaml.ScalarNode:
			all = append(all, draftOnLine(entry.Line, text.Unquote(text.Plain(entry.Value))))
		case isOutput(entry):
			all = append(all, fromOutput(entry)...)
		default:
			all = append(all, fromKeys(entry, d.tables))
		}
	}
	return all
}

func fromKeys(entry *yaml.Node, tables map[int][]text.Line) draft {
	d := draft{line: entry.Line}
	keys, err := puzzleSchema.read(entry, func(f field) error {
		if f.key != "table" {
			return d.set(f)
		}
		rows, err := f.rows(tables)
		if err != nil {
			return err
		}
		return d.readDiagram(f.line, rows)
	})
	d.UserKeys, d.err = keys, err
	return d
}

// set takes any field but the table.
func (d *draft) set(f field) (err error) {
	switch f.key {
	case "variant":
		err = d.variant.on(f.line)(parsed(f, ParseVariant))
	case "to_move":
		err = d.toMove.on(f.line)(parsed(f, ParseColour))
	case "lone_tile":
		err = d.loneTile.on(f.line)(parsed(f, ParseLoneTile))
	case "tiles":
		err = d.faces.on(f.line)(listed(f, ParseTileSet))
	case "position":
		err = d.oneLine.on(f.line)(f.word())
	case "save_in":
		err = d.saveIn.on(f.line)(f.fromOneTo(MaxWinIn, CodeLimit))
	case "win_in":
		err = d.winIn.on(f.line)(f.fromOneTo(MaxWinIn, CodeLimit))
	case "id":
		d.ID, err = f.word()
		d.ID = strings.ToLower(d.ID)
	case "title":
		d.Title, err = f.text()
	case "author":
		d.Author, err = f.text()
	case "translations":
		d.Translations, err = f.translations(titleSchema)
	case "unique":
		d.Unique, err = parsed(f, ParseLevel)
	case "solution":
		d.Solution, err = listed(f, ParseMoves)
	case "difficulty":
		d.Difficulty, err = f.fromOneTo(5, CodeBadValue)
	case "themes":
		d.Themes, err = listed(f, parseThemes)
	case "game":
		d.Game, err = listed(f, ParseMoves)
	}
	return err
}

// parseThemes reads tags in any letter case. A tag of a later version is as good as any.
func parseThemes(list string) (themes []string, _ error) {
	for theme := range strings.SplitSeq(strings.ToLower(dashes.Replace(list)), ",") {
		if theme = text.Unquote(theme); theme != "" {
			themes = append(themes, theme)
		}
	}
	return themes, nil
}

// rows returns the lines of a table that is written as a block, a string or a list.
func (f field) rows(lifted map[int][]text.Line) ([]text.Line, error) {
	node := f.value
	if rows, found := lifted[node.Line]; found {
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
		return nil, faultAt(f.line, CodeAmbiguous, errFolded)
	}
	var rows []text.Line
	for row := range strings.SplitSeq(value, "\n") {
		rows = append(rows, text.Line{Number: node.Line, Text: row})
	}
	return rows, nil
}

var errFolded = locale.Error("read.folded")

// listedRows reads a list in which each row is a string, or a list of cells in brackets.
func listedRows(list *yaml.Node) ([]text.Line, error) {
	var rows []text.Line
	for _, item := range list.Content {
		cells, err := field{value: item}.items()
		if err != nil || isNull(item) || item.Kind != yaml.ScalarNode && item.Style&yaml.FlowStyle == 0 {
			return nil, faultAt(item.Line, CodeAmbiguous, locale.Error("read.dash-row"))
		}
		for i, cell := range cells {
			if strings.TrimSpace(cell) == "" {
				cells[i] = "."
			}
		}
		rows = append(rows, text.Line{Number: item.Line, Text: cmp.Or(strings.Join(cells, " "), ".")})
	}
	return rows, nil
}
