package puzzle

import (
	"cmp"
	"strings"
	"text/tabwriter"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// The versions of the puzzle file and of pack.yaml. A file is written in the oldest
// format that has all its keys, so that older programs read all that they can.
const (
	// Format is the format of a file that needs none of the keys that format 2 added.
	Format = 1
	// NewestFormat is the newest format that this package reads. Format 2 adds the keys
	// lone_tile, save_in, author, translations, introduction and chapters.
	NewestFormat = 2
)

// Marshal returns the puzzle as a puzzle file, in the coordinates of [Puzzle.Framed].
// The same puzzle always gives the same bytes. A puzzle that [Read] would refuse,
// such as one with a difficulty of 9, is an error.
func (p Puzzle) Marshal() ([]byte, error) { return p.Framed().MarshalUnframed() }

// MarshalUnframed is Marshal in the puzzle's own coordinates. Where the table cannot start
// at a1, its columns and rows are named.
func (p Puzzle) MarshalUnframed() ([]byte, error) { return marshal(p, readOnly) }

// writable is a puzzle or a pack.
type writable interface {
	node() (*yaml.Node, error)
}

func marshal[T writable](wanted T, read func(string) (T, error)) ([]byte, error) {
	keys, err := wanted.node()
	if err != nil {
		return nil, err
	}
	file, err := encodeYAML(keys)
	if err == nil {
		_, err = read(file)
	}
	if err != nil {
		return nil, unwritable(err)
	}
	return []byte(file), nil
}

func unwritable(cause error) error {
	return locale.Error("packfile.unwritable", "cause", faultAt(0, "", cause).Err)
}

// readOnly reads a text that holds one puzzle.
func readOnly(file string) (only Puzzle, _ error) {
	count := 0
	for p, err := range Read("", strings.NewReader(file), ReadOptions{}) {
		if only, count = p, count+1; err != nil {
			return only, err
		}
	}
	if count > 1 {
		return only, locale.Error("packfile.several")
	}
	return only, nil
}

// node returns the keys of the puzzle's file.
func (p Puzzle) node() (*yaml.Node, error) {
	rules, file := p.Position.rules, newMapping()
	file.format(p.Author != "" || len(p.Translations) > 0 || p.SaveIn != 0 || rules.LoneTile != LoneTileNow)
	file.text("id", p.ID)
	file.text("title", p.Title)
	file.text("author", p.Author)
	file.nest("translations", p.Translations.node())
	file.text("variant", rules.Variant.String())
	if rules.TileSet != (TileSet{}) {
		file.nest("tiles", listNode(strings.Split(rules.TileSet.String(), ","), yaml.FlowStyle))
	}
	if rules.LoneTile != LoneTileNow {
		file.text("lone_tile", rules.LoneTile.String())
	}
	file.text("to_move", p.Position.toMove.String())
	file.put("table", &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.LiteralStyle, Value: tableRows(p.Position)})
	file.number("win_in", p.WinIn)
	file.number("save_in", p.SaveIn)
	file.text("unique", p.Unique.String())
	file.nest("solution", listNode(text.Names(p.Solution), yaml.FlowStyle))
	file.number("difficulty", p.Difficulty)
	file.nest("themes", listNode(p.Themes, yaml.FlowStyle))
	file.nest("game", listNode(text.Names(p.Game), yaml.FlowStyle))
	return file.Node, file.userKeys(p.UserKeys)
}

// tableRows draws a position with its columns lined up.
func tableRows(p Position) string {
	topLeft, bottomRight := p.Bounds()
	var first, last Cell
	if p.count > 0 {
		margin := Cell{marginOf(topLeft.Col, bottomRight.Col), marginOf(topLeft.Row, bottomRight.Row)}
		if last = bottomRight.Add(margin); min(topLeft.Col, topLeft.Row) < 0 || max(last.Col, last.Row) >= MaxSpan {
			first = topLeft.Add(margin.times(-1))
		}
	}
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 1, ' ', 0)
	named := first != Cell{}
	for row := first.Row; row <= last.Row; row++ {
		var names, tokens string
		for col := first.Col; col <= last.Col; col++ {
			names += "\t" + strings.TrimSuffix(Cell{Col: col}.String(), "1")
			if tile, found := p.At(Cell{col, row}); found {
				tokens += "\t" + tile.String()
			} else {
				tokens += "\t."
			}
		}
		if tokens = (Cell{Row: row}).String()[1:] + tokens; !named {
			_, tokens, _ = strings.Cut(tokens, "\t")
		} else if row == first.Row {
			tokens = names + "\n" + tokens
		}
		_, _ = columns.Write([]byte(tokens + "\n")) // a Builder does not fail
	}
	_ = columns.Flush()
	return table.String()
}

func (m mappingNode) format(hasNewKeys bool) {
	if hasNewKeys {
		m.number("format", NewestFormat)
	} else {
		m.number("format", Format)
	}
}

func (m mappingNode) userKeys(keys []UserKey) error {
	for _, key := range keys {
		value, err := parseYAML(key.YAML + "\n")
		if err != nil || !isUserKey(key.Name) {
			return locale.Error("packfile.user-key", "key", quoteShort(key.Name))
		}
		m.put(key.Name, userNode(cmp.Or(value, &yaml.Node{Kind: yaml.ScalarNode})))
	}
	return nil
}
