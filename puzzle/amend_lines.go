package puzzle

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// span is some lines of a file, with the number of the first.
type span struct {
	first int
	lines []string
}

// entry is an item of a list, or a key with its value.
type entry struct {
	span
	nodes []*yaml.Node
	above []string // comments and blank lines, which move with it
}

const blanks = " \t\u00a0"

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, blanks)) }

func isRemark(line string) bool {
	words := strings.TrimLeft(line, blanks)
	return words == "" || words[0] == '#' || strings.HasPrefix(line, fence) || documentMark().MatchString(line)
}

func entriesOf(node *yaml.Node) [][]*yaml.Node {
	if node.Kind == yaml.MappingNode {
		return slices.Collect(slices.Chunk(node.Content, 2))
	}
	return slices.Collect(slices.Chunk(node.Content, 1))
}

// cut divides the lines among the entries of a list or a mapping. It returns no
// entries for one whose entries do not each have lines of their own.
func (s span) cut(node *yaml.Node) (head []string, entries []entry, foot []string) {
	rest, all := s.lines, entriesOf(node)
	entries, remarks := make([]entry, len(all)), &foot
	for i, nodes := range slices.Backward(all) {
		start := nodes[0].Line - s.first
		for node.Kind == yaml.SequenceNode && 0 < start && start < len(rest) && !strings.HasPrefix(strings.TrimLeft(rest[start], blanks), "-") {
			start-- // to a dash on a line of its own
		}
		if start < 0 || start >= len(rest) || node.Style&yaml.FlowStyle != 0 {
			return nil, nil, nil
		}
		end := remarksFrom(rest, rest[start])
		*remarks, entries[i] = rest[end:], entry{span: span{s.first + start, rest[start:end]}, nodes: nodes}
		rest, remarks = rest[:start], &entries[i].above
	}
	end := len(rest)
	if node.Kind == yaml.SequenceNode && len(entries) > 0 {
		end = remarksFrom(rest, entries[0].lines[0])
	}
	*remarks = rest[end:]
	return rest[:end], entries, foot
}

// remarksFrom returns where the closing remarks of some lines start. One that is
// indented further than the given line may be part of a block of text, so it is none.
func remarksFrom(lines []string, beside string) int {
	end := len(lines)
	for end > 0 && isRemark(lines[end-1]) && (indentation(lines[end-1]) <= indentation(beside) || strings.TrimSpace(lines[end-1]) == "") {
		end--
	}
	return end
}

// rewrite returns the lines of a list or a mapping once it is edited, unless it must be encoded whole.
func (s span) rewrite(node, edited *yaml.Node) (lines []string, ok bool) {
	head, entries, foot := s.cut(node)
	if len(entries) == 0 || len(edited.Content) == 0 || edited.Kind != node.Kind || edited.Column != node.Column {
		return nil, false
	}
	indent, byLine := entries[0].lines[0], map[int]entry{}
	if indent = indent[:indentation(indent)]; node.Kind == yaml.MappingNode {
		line := entries[0].lines[0]
		indent = line[:len(line)-len(strings.TrimLeft(line, blanks+"-"))] // with the dash, if it is an item
	}
	for _, nodes := range entriesOf(edited) {
		byLine[nodes[0].Line] = entry{}
	}
	var left []string // the comments of entries that go
	for _, e := range entries {
		left = append(left, e.above...)
		if _, stays := byLine[e.nodes[0].Line]; stays {
			e.above, left = left, nil
			byLine[e.nodes[0].Line] = e
		} else if alone, beside := e.comments("", &yaml.Node{Content: e.nodes}); alone != nil || beside != "" {
			left = append(left, commentedOut(e.lines)...)
		}
	}
	lines = slices.Clone(head)
	for i, nodes := range entriesOf(edited) {
		e := byLine[nodes[0].Line]
		own := e.written(strings.NewReplacer("-\t", "\t", "-", " ").Replace(indent), nodes)
		if first := slices.IndexFunc(own, func(line string) bool { return !isRemark(line) }); i == 0 && strings.Contains(indent, "-") {
			own[first] = indent + strings.TrimLeft(own[first], blanks+"-")
		}
		lines = append(append(lines, e.above...), own...)
	}
	return slices.Concat(lines, left, foot), true
}

// written returns the lines of an entry, which is zero if it is new, once it has the given nodes.
func (e entry) written(indent string, nodes []*yaml.Node) []string {
	last := len(nodes) - 1
	if slices.Equal(e.nodes, nodes) {
		return slices.Clone(e.lines)
	} else if e.nodes != nil {
		if lines, ok := e.rewrite(e.nodes[last], nodes[last]); ok {
			return lines
		}
	}
	alone := &yaml.Node{Kind: []yaml.Kind{yaml.SequenceNode, yaml.MappingNode}[last], Content: nodes}
	return e.encode(indent, &yaml.Node{Content: e.nodes}, alone)
}

// encode replaces the lines of a node by what the encoder makes of the edited one, with their comments.
func (s span) encode(indent string, node, edited *yaml.Node) []string {
	lines, beside := s.comments(indent, node)
	encoded, _ := encodeYAML(edited) // amend reads back what comes of it
	for line := range strings.Lines(encoded) {
		lines, beside = append(lines, strings.TrimRight(indent+strings.TrimSuffix(line, "\n"), blanks)+beside), ""
	}
	return lines
}

// comments returns those that have lines of their own, indented, and those that end a line, joined. They
// are taken from the text, since the parser drops some. A # starts one unless it belongs to a value.
func (s span) comments(indent string, node *yaml.Node) (alone []string, beside string) {
	inValues := hashesIn(node)
	for _, line := range s.lines {
		for _, rest := range fromEachHash(line) {
			if i := slices.IndexFunc(inValues, func(value string) bool { return startAlike(rest, value) }); i >= 0 {
				inValues = slices.Delete(inValues, i, i+1)
				continue
			} else if isRemark(line) {
				alone = append(alone, indent+rest)
			} else {
				beside += " " + rest
			}
			break
		}
	}
	return alone, beside
}

// startAlike reports whether some text of a line may be how a value is written there, as far
// as neither an escape nor the line's end changes it.
func startAlike(written, value string) bool {
	if escaped := strings.IndexAny(value, `"'\`); escaped >= 0 {
		value = value[:escaped]
	}
	return strings.HasPrefix(written, value) || strings.HasPrefix(value, written)
}

// fromEachHash returns the rest of a line from each # that starts a word.
func fromEachHash(line string) (rests []string) {
	for i := range len(line) {
		if line[i] == '#' && (i == 0 || strings.ContainsRune(" \t\"'", rune(line[i-1]))) {
			rests = append(rests, line[i:])
		}
	}
	return rests
}

// hashesIn is fromEachHash for every line of every value in a tree.
func hashesIn(node *yaml.Node) (rests []string) {
	for line := range strings.SplitSeq(node.Value, "\n") {
		rests = append(rests, fromEachHash(line)...)
	}
	for _, part := range node.Content {
		rests = append(rests, hashesIn(part)...)
	}
	return rests
}

func commentedOut(lines []string) (comments []string) {
	for _, line := range lines {
		if at := indentation(line); at < len(line) && line[at] != '#' {
			line = line[:at] + "# " + line[at:]
		}
		comments = append(comments, line)
	}
	return comments
}
