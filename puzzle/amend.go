package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// A file that a person has written in is changed, not written again. What it says now
// and what it is to say are both made into nodes, as for a new file. Where those two
// differ, the file's own nodes are edited. Then only the lines of the edited nodes go
// through the encoder, so every other line stays as it was typed.

// Amend returns a pack.yaml with the least change that makes it say p. Comments, the
// order of keys and the way each is written stay. A file whose encoding has to be
// guessed is an error, since a wrong guess would spoil its letters for good.
func (p Pack) Amend(file []byte) ([]byte, error) { return amend(file, p, parsePack) }

// Amend is [Pack.Amend] for a file that holds p's position, in the same coordinates, and no other.
func (p Puzzle) Amend(file []byte) ([]byte, error) { return amend(file, p, readOnly) }

func amend[T writable](file []byte, wanted T, read func(string) (T, error)) ([]byte, error) {
	source, guessed := text.Decode(file)
	said, err := read(source)
	before, after := said.keys().node(), wanted.keys().node()
	if err != nil || sameNode(before, after) {
		return file, err
	} else if guessed {
		return nil, locale.Error("packfile.guessed")
	}
	lines := lineEnd().Split(strings.TrimRight(source, "\r\n\x1a"), -1)
	root, _ := documentOf(strings.NewReader(documentMark().ReplaceAllString(source, "")), wanted.keys()) // nil for a bare diagram
	if root != nil && root.Kind == yaml.SequenceNode && len(root.Content) == 1 {
		root = root.Content[0]
	}
	if root == nil || root.Kind != yaml.MappingNode { // no key can be added, so the text becomes a comment
		fresh, err := marshal(wanted, read)
		return append([]byte(strings.Join(commentedOut(lines), "\n")+"\n"), fresh...), err
	}
	edited := edit(root, before, after)
	rewritten, ok := span{1, lines}.rewrite(root, edited)
	if !ok {
		rewritten = span{1, lines}.encode("", root, edited)
	}
	ending := cmp.Or(lineEnd().FindString(source), "\n")
	source = strings.Join(rewritten, ending) + ending
	if said, err = read(source); err != nil || !sameNode(said.keys().node(), after) {
		_, err := marshal(wanted, read)
		return nil, cmp.Or(err, locale.Error("packfile.tangled"))
	}
	return text.EncodeLike(file, source), nil
}

var (
	lineEnd      = pattern(`\r\n|\r|\n`)
	documentMark = pattern(`(?m)^(---|\.\.\.|%YAML)( [^\r\n]*)?\r?$`)
)

func sameNode(a, b *yaml.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && norm.NFC.String(a.Value) == norm.NFC.String(b.Value) && slices.EqualFunc(a.Content, b.Content, sameNode)
}

// edit returns a node of the file, which says before, as it must be to say after. Whatever
// does not change is shared with it.
func edit(node, before, after *yaml.Node) *yaml.Node {
	if sameNode(before, after) {
		return node
	}
	edited := *node
	switch alike := before != nil && node.Kind == after.Kind && len(node.Content) > 0; {
	case alike && node.Kind == yaml.MappingNode:
		edited.Content = editKeys(node, before, after)
	case alike && len(node.Content) == len(before.Content):
		edited.Content = editItems(node, before, after)
	default:
		edited = *after
		edited.Line = node.Line
	}
	return &edited
}

func editKeys(node, before, after *yaml.Node) (content []*yaml.Node) {
	for pair := range slices.Chunk(node.Content, 2) {
		if was, is := valueOf(before, pair[0].Value), valueOf(after, pair[0].Value); was == nil || is != nil {
			content = append(content, pair[0], edit(pair[1], was, is))
		}
	}
	next := min(2, len(content)) // a new key follows the one that it would follow in a new file, and is never first
	for pair := range slices.Chunk(after.Content, 2) {
		if at := keyAt(content, pair[0].Value); at >= 0 {
			next = at + 2
		} else if pair[0].Value != "format" && !sameNode(valueOf(before, pair[0].Value), pair[1]) { // a file need not name its format
			content, next = slices.Insert(content, next, pair...), next+2
		}
	}
	return content
}

// editItems knows an item by its text, or a chapter by its title, or else a renamed one by its place.
func editItems(node, before, after *yaml.Node) (content []*yaml.Node) {
	name := func(item *yaml.Node) string {
		return norm.NFC.String(cmp.Or(valueOf(item, "title"), item).Value)
	}
	places := map[string][]int{}
	for i, item := range before.Content {
		places[name(item)] = append(places[name(item)], i)
	}
	for i, item := range after.Content {
		if free := places[name(item)]; len(free) > 0 {
			item, places[name(item)] = edit(node.Content[free[0]], before.Content[free[0]], item), free[1:]
		} else if item.Kind == yaml.MappingNode && len(after.Content) == len(before.Content) {
			item = edit(node.Content[i], before.Content[i], item)
		}
		content = append(content, item)
	}
	return content
}
