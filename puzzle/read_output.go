package puzzle

import (
	"encoding/json"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
		if mapping.Kind == yaml.MappingNode && pair[0].Value == key {
			return pair[1]
		}
	}
	return nil
}

// isOutput reports whether a mapping has the two keys that start every line of output.
func isOutput(mapping *yaml.Node) bool {
	return valueOf(mapping, "input") != nil && valueOf(mapping, "index") != nil
}

// withoutTree takes an overlong line. If it is output, all that is read of it comes
// before its tree, which has no limit on its size.
func withoutTree(line text.Line) text.Line {
	before, _, found := strings.Cut(line.Text[:text.MaxBytes], `,"tree":`)
	if found && strings.Contains(before, `"input":`) && json.Valid([]byte(before+"}")) {
		line.Text = before + "}"
	}
	return line
}

// fromOutput reads a line of output as the puzzle that it is about, or as the versions that it proposes.
func fromOutput(line *yaml.Node) (all []draft) {
	versions := valueOf(line, "versions")
	switch failure := valueOf(line, "error"); {
	case failure != nil && valueOf(line, "position") == nil:
		return refused(faultAt(line.Line, CodeBadValue, locale.Error("read.holds-error", "error", failure.Value)))
	case valueOf(line, "position") == nil:
		return refused(faultAt(line.Line, CodeBadValue, locale.Error("read.no-position")))
	case versions != nil && len(versions.Content) == 0:
		return refused(faultAt(line.Line, CodeEmpty, locale.Error("read.no-version")))
	case versions != nil:
		for _, version := range versions.Content {
			for _, key := range []string{"tiles", "lone_tile"} {
				if value := valueOf(line, key); value != nil && valueOf(version, key) == nil {
					version.Content = append(version.Content, scalarOn(value.Line, key), value)
				}
			}
			all = append(all, fromOutput(version)...)
		}
		return all
	}
	entry := &yaml.Node{Kind: yaml.MappingNode, Line: line.Line}
	for pair := range slices.Chunk(line.Content, 2) {
		if isPuzzleKey(line, pair[0].Value) {
			entry.Content = append(entry.Content, pair...)
		}
	}
	d := fromKeys(entry, nil)
	if origin := valueOf(line, "origin"); d.err == nil && origin != nil && len(d.Solution) > 0 {
		if err := d.origin.UnmarshalText([]byte(origin.Value)); err != nil {
			d.err = faultAt(origin.Line, CodeBadValue, err)
		}
	}
	return []draft{d}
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
		return key == known || len(known) > 4 && max(len(key)-len(known), len(known)-len(key)) <= 2 &&
			valueOf(line, known) == nil && text.Distance(strings.ToLower(key), known) <= 1
	})
}
