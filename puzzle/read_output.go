package puzzle

import (
	"encoding/json"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// The program's own output, a line of --json or a row of an export, has many keys
// that a puzzle file lacks, and gains more. They are passed over.

// outputKeys are the keys that mean the same in the output as in a puzzle file.
var outputKeys = []string{
	"position", "variant", "to_move", "tiles", "lone_tile", "id", "title", "author",
	"win_in", "save_in", "unique", "solution", "difficulty", "themes", "game",
}

// valueOf returns the value of a mapping's key, or nil.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Value == key {
			return pair[1]
		}
	}
	return nil
}

// isOutput reports whether a mapping has the two keys that start every line of output.
func isOutput(mapping *yaml.Node) bool {
	return valueOf(mapping, "input") != nil && valueOf(mapping, "index") != nil
}

// withoutTree takes the start of an overlong line. If it is output, all that is read of
// it comes before its tree, which has no limit on its size.
func withoutTree(start text.Line) (text.Line, error) {
	before, _, found := strings.Cut(start.Text, `,"tree":`)
	if start.Text = before + "}"; !found || !strings.Contains(before, `"input":`) || !json.Valid([]byte(start.Text)) {
		return start, text.ErrTooLong
	}
	return start, nil
}

// fromOutput reads a line of output as the puzzle that it is about.
func (d document) fromOutput(line *yaml.Node, options ReadOptions) (Puzzle, error) {
	if valueOf(line, "position") == nil {
		if failure := valueOf(line, "error"); failure != nil {
			return Puzzle{}, faultf(line.Line, CodeBadValue, "this line holds no position, but an error: %s", failure.Value)
		}
		return Puzzle{}, faultf(line.Line, CodeBadValue, "this line holds no position")
	}
	entry := &yaml.Node{Kind: yaml.MappingNode, Line: line.Line}
	for pair := range slices.Chunk(line.Content, 2) {
		if key := pair[0].Value; isPuzzleKey(line, key) {
			entry.Content = append(entry.Content, pair...)
		}
	}
	p, err := d.fromKeys(entry, options)
	if origin := valueOf(line, "origin"); err == nil && origin != nil && len(p.Solution) > 0 {
		var by Cell // the solution has the input's coordinates, which one line could not show
		if by, err = ParseCell(origin.Value); err != nil {
			return Puzzle{}, faultAt(origin.Line, CodeBadValue, err)
		}
		p.Position = p.Position.Shift(by)
	}
	return p, err
}

// isPuzzleKey reports whether a key of a line of output is to be read as in a puzzle file.
func isPuzzleKey(line *yaml.Node, key string) bool {
	if key == "unique" && valueOf(line, "result") != nil {
		// A verdict gives the level that was found. As a claim, it would excuse a cook or a dual.
		sound := valueOf(line, "sound")
		return sound != nil && sound.Value == "true"
	}
	// So is a key one letter from one that is missing, to be refused as misspelt.
	return isUserKey(key) || slices.ContainsFunc(outputKeys, func(known string) bool {
		return key == known || len(known) > 4 && valueOf(line, known) == nil && text.Distance(strings.ToLower(key), known) <= 1
	})
}
