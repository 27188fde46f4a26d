package puzzle

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// newestFormat is the newest version of the puzzle file and of pack.yaml. A file is written
// in the oldest that has all its keys, so that older programs read all that they can.
const newestFormat = 2

var format2Keys = []string{"lone_tile", "save_in", "author", "translations", "introduction", "chapters"}

func formatKey() key { return bind("format", "1", new(uint64(1)), field.format, numberNode) }

func (f field) format() (uint64, error) {
	format, err := single(parseWhole)(f)
	if format > newestFormat {
		err = faultAt(f.line, CodeNewerFormat, locale.Error("read.newer-format", "format", format, "newest", newestFormat))
	} else if format == 0 && err == nil {
		err = locale.Error("read.format-zero")
	}
	return format, err
}

// node returns the keys that have a value, as a mapping.
func (s schema) node() *yaml.Node {
	var entries []*yaml.Node
	for _, k := range s {
		written := k.write()
		if written != nil && s[0].name == "format" && slices.Contains(format2Keys, k.name) {
			entries[1] = numberNode(newestFormat)
		}
		entries = append(entries, written...)
	}
	return collection(yaml.MappingNode, entries)
}

// Marshal returns the puzzle as a puzzle file, in the coordinates of [Puzzle.Framed].
// The same puzzle always gives the same bytes. A puzzle that [Read] would refuse,
// such as one with a difficulty of 9, is an error.
func (p Puzzle) Marshal() ([]byte, error) { return p.Framed().MarshalUnframed() }

// MarshalUnframed is Marshal in the puzzle's own coordinates. Where the table cannot start
// at a1, its columns and rows are named.
func (p Puzzle) MarshalUnframed() ([]byte, error) { return marshal(p, readOnly) }

// writable is a puzzle or a pack.
type writable interface{ keys() schema }

// marshal writes a file, and reads it back to be sure that it can be.
func marshal[T writable](wanted T, read func(string) (T, error)) ([]byte, error) {
	file, err := encodeYAML(wanted.keys().node())
	if err == nil {
		_, err = read(file)
	}
	if err != nil {
		return nil, locale.Error("packfile.unwritable", "cause", faultAt(0, "", err).Err)
	}
	return []byte(file), nil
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

// tableNode draws a position with its columns lined up.
func tableNode(p Position) *yaml.Node {
	topLeft, bottomRight := p.Bounds()
	var first, last Cell
	if p.count > 0 {
		margin := p.margin()
		if last = bottomRight.Add(margin); min(topLeft.Col, topLeft.Row) < 0 || max(last.Col, last.Row) >= MaxSpan {
			first = topLeft.Sub(margin)
		}
	}
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 1, ' ', 0)
	for row := first.Row; row <= last.Row; row++ {
		var names, tokens []string
		for col := first.Col; col <= last.Col; col++ {
			token := "."
			if tile, found := p.At(Cell{col, row}); found {
				token = tile.String()
			}
			names, tokens = append(names, Cell{Col: col}.ColName()), append(tokens, token)
		}
		line := strings.Join(tokens, "\t")
		if first != (Cell{}) {
			if line = (Cell{Row: row}).RowName() + "\t" + line; row == first.Row {
				line = "\t" + strings.Join(names, "\t") + "\n" + line
			}
		}
		_, _ = fmt.Fprintln(columns, line) // a Builder does not fail
	}
	_ = columns.Flush()
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.LiteralStyle, Value: table.String()}
}

// encodeYAML makes the only call of yaml.v3's encoder. At its default indent, that
// encoder can write a block that it cannot read.
func encodeYAML(node *yaml.Node) (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(node)
	return out.String(), err
}

// entryOf returns a key with its value, or nothing if there is no value.
func entryOf(key string, value *yaml.Node) []*yaml.Node {
	if value == nil {
		return nil
	}
	return []*yaml.Node{textNode(key), value}
}

// collection returns a list or a mapping, or nil if it would be empty.
func collection(kind yaml.Kind, content []*yaml.Node) *yaml.Node {
	if len(content) == 0 {
		return nil
	}
	return &yaml.Node{Kind: kind, Content: content}
}

// listNode returns a list with an item on each line.
func listNode[T any](items []T, write func(T) *yaml.Node) *yaml.Node {
	var content []*yaml.Node
	for _, item := range items {
		content = append(content, write(item))
	}
	return collection(yaml.SequenceNode, content)
}

// namesNode returns a list in brackets.
func namesNode[T any](items []T) *yaml.Node {
	list := listNode(items, nameNode)
	if list != nil {
		list.Style = yaml.FlowStyle
	}
	return list
}

func mapNode[T any](values map[string]T, write func(T) *yaml.Node) *yaml.Node {
	var entries []*yaml.Node
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, entryOf(key, write(values[key]))...)
	}
	return collection(yaml.MappingNode, entries)
}

func nameNode[T any](value T) *yaml.Node   { return textNode(fmt.Sprint(value)) }
func numberNode[T any](value T) *yaml.Node { return wordNode(fmt.Sprint(value)) }

var (
	// bareText has nothing that YAML, or the mending of it, gives a meaning to.
	bareText = pattern(`^[\pL\pN_]([\pL\pN_ =./+()'’!-]*[\pL\pN_=./+()'’!-])?$`)
	// typedText is what YAML 1.1 or 1.2 may take for a truth value or a number, beyond what yaml.v3 does.
	typedText = pattern(`(?i)^(y|n|yes|no|on|off|\d[\d_.e+-]*)$`)
	// blockText is lines that all start and end with a visible sign, or are empty.
	blockText = pattern(`^[^\pC\pZ]( *[^\pC\pZ])*(\n+[^\pC\pZ]( *[^\pC\pZ])*)+\n?$`)
)

// textNode is text that any YAML reader takes for that text.
func textNode(s string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(s, "\ufffd")}
	if strings.Contains(s, "\n") && blockText().MatchString(s) {
		node.Style = yaml.LiteralStyle
	} else if !bareText().MatchString(s) || typedText().MatchString(s) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// wordNode is like textNode, but leaves a number or a truth value unquoted.
func wordNode(s string) *yaml.Node {
	if bareText().MatchString(s) && !strings.EqualFold(s, "null") {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: s}
	}
	return textNode(s)
}

// userNode returns the value of a user's key as it is written: with no comment or anchor, and in brackets if it has parts.
func userNode(given *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: given.Kind, Tag: given.Tag, Value: given.Value, Style: given.Style&yaml.TaggedStyle | yaml.FlowStyle}
	switch given.ShortTag() {
	case "!!str":
		return textNode(given.Value)
	case "!!null":
		node.Value = "null"
	}
	for _, part := range given.Content {
		if part = userNode(part); part.Tag == "!!timestamp" && strings.Contains(part.Value, ":") {
			part.Style |= yaml.TaggedStyle // in brackets it is quoted, which alone would make it text
		}
		node.Content = append(node.Content, part)
	}
	return node
}

// userValue returns a parsed value as [UserKey] holds it.
func userValue(given *yaml.Node) string {
	written, _ := encodeYAML(collection(yaml.MappingNode, entryOf("x", userNode(given)))) // what was parsed can be written
	return strings.TrimSuffix(strings.TrimPrefix(written, "x: "), "\n")
}
