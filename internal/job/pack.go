package job

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// PackEntry is what is said of a puzzle of a pack.
type PackEntry struct {
	Subject
	File       string   `json:"file,omitempty"`
	Title      string   `json:"title,omitempty"`
	Author     string   `json:"author,omitempty"`
	Chapter    string   `json:"chapter,omitempty"`
	Variant    string   `json:"variant"`
	Phase      string   `json:"phase"`
	WinIn      int      `json:"win_in,omitempty"`
	SaveIn     int      `json:"save_in,omitempty"`
	Unique     string   `json:"unique,omitempty"`
	Difficulty int      `json:"difficulty,omitempty"`
	Themes     []string `json:"themes"`
	// Engine is the one that proved it, where a command has just written it.
	Engine solver.EngineName `json:"engine,omitempty"`
}

// EntryOf describes p, the puzzle that an item is or has become in the given file.
func EntryOf(item pack.Item, file string, p puzzle.Puzzle) PackEntry {
	return PackEntry{
		Subject: SubjectOf(item), File: file, Title: p.Title, Author: p.Author,
		Variant: p.Position.Variant().String(), Phase: generate.PhaseOf(p.Position).String(),
		WinIn: p.WinIn, SaveIn: p.SaveIn, Unique: p.Unique.String(), Difficulty: p.Difficulty, Themes: append([]string{}, p.Themes...),
	}
}

// Listed describes an item as it stands, with its chapter. It proves nothing.
func Listed(item pack.Item) PackEntry {
	entry := EntryOf(item, "", item.Puzzle)
	if item.InFolder {
		entry.File = item.Input
	}
	if item.Chapter > 0 {
		entry.Chapter = item.Pack.Chapters[item.Chapter-1].Title
	}
	return entry
}

// ShippedPack is a pack that ships with the program.
type ShippedPack struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Puzzles int    `json:"puzzles"`
}

// ShippedPacks describes the shipped packs, with their titles in a language.
func ShippedPacks(language string) (packs []ShippedPack, _ error) {
	for _, name := range puzzles.Names() {
		files, _ := puzzles.Open(name)
		folder, err := puzzle.ReadFolder(files)
		if err != nil {
			return nil, err
		}
		packs = append(packs, ShippedPack{name, folder.Pack.Translated(language).Title, len(folder.Files)})
	}
	return packs, nil
}

// Fingerprint stands in pack.yaml for inputs that chose its puzzles: "20 puzzles 9f86d081884c".
// A stored pack is resumed or mended only while its inputs give the same one, so it never changes.
func Fingerprint(count int, noun string, digest []byte) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s %x", count, noun, digest[:6])
}

// DigestOf hashes all that some puzzles say, whatever their order.
func DigestOf(all []puzzle.Puzzle) []byte { return digest(all, false) }

func digest(all []puzzle.Puzzle, inOrder bool) []byte {
	texts := make([]string, len(all))
	for i, p := range all {
		texts[i] = fmt.Sprintf("%v %v %q %d %v %v %v %q", p.Position, p.Position.TileSet(), p.Title, p.WinIn, p.Unique, p.Solution, p.Game, p.UserKeys)
		if reading := p.Position.Rules().LoneTile; reading != puzzle.LoneTileNow || p.SaveIn != 0 || p.Author != "" || p.Translations != nil {
			texts[i] += fmt.Sprintf(" %v %d %q %q", reading, p.SaveIn, p.Author, p.Translations)
		}
	}
	if !inOrder {
		slices.Sort(texts)
	}
	sum := sha256.Sum256([]byte(strings.Join(texts, "\n")))
	return sum[:]
}
