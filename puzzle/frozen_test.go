package puzzle_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// People keep puzzle files and ids. If a test here fails, mend the code: the samples
// and the expected values never change.

func frozen(t *testing.T, name string) string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(file), "\r\n", "\n") // as Git may check it out on Windows
}

func TestFrozenPuzzleFiles(t *testing.T) {
	for name, want := range map[string]string{
		"simple.yaml": "simple:g://2G1B/2GBGB/3GB h,d,hv,du,hd,hu,hvd,hdu,hvdu Été: a first puzzle 3 line [c6 f3 c5 c2 c7] 2 [double-threat] 8 " +
			"[{x-author Ada} {x-notes |\n  Two lines,\n  kept as they are.} {x-rounds [1, 2]}]",
		"advanced.yaml": "advanced:b://3GvduGhv/2BdBhduGhdGhvdu/5BhvdBdu/4GdBhuGhBhvdu/4GhuBhv/3Ghvd h,d,hv,du,hd,hu,hvd,hdu,hvdu  " +
			"2 strict [g4=h h4=du i3=vu] 2 [counter-threat] 15 []",
		"other-tiles.yaml": "advanced:b://5GhdGhd/2GhBhBhvduBuGhvu/3GvBhvGhduBh/4Bhdu1GhvduBhvu/7Ghv h,h,d,hv,hd,hd,hvd,hdu,hvdu  " +
			"2 strict [f6=hd d6=u i6=hd] 2 [counter-threat double-threat] 15 []",
	} {
		file := frozen(t, "format1/"+name)
		p := readOne(t, file)
		got := fmt.Sprintln(p.Position, p.Position.TileSet(), p.Title, p.WinIn, p.Unique, p.Solution, p.Difficulty, p.Themes, len(p.Game), p.UserKeys)
		if got != want+"\n" || p.ID != p.Position.ID() {
			t.Errorf("%s, with id %s:\n got %swant %s", name, p.Position.ID(), got, want)
		}
		if written := marshal(t, p); written != file {
			t.Errorf("%s is now written as:\n%s", name, written)
		}
	}
}

func TestFrozenPack(t *testing.T) {
	folder, err := puzzle.ReadFolder(os.DirFS("testdata/format1"))
	if err != nil {
		t.Fatal(err)
	}
	p := folder.Pack
	const want = "Samples of format 1 0.1.0 18446744073709551615 map[count:4 win_in:2-3] true [simple.yaml advanced.yaml other-tiles.yaml] [] []\n"
	if got := fmt.Sprintln(p.Title, p.Generator, *p.Seed, p.Options, p.Unfinished, folder.Files, folder.Missing, folder.Unlisted); got != want {
		t.Errorf(" got %swant %s", got, want)
	}
	if written, err := p.Marshal(); err != nil || string(written) != frozen(t, "format1/pack.yaml") {
		t.Errorf("the pack is now written as (%v):\n%s", err, written)
	}
}

func TestFrozenIDs(t *testing.T) {
	for line := range strings.Lines(frozen(t, "ids.tsv")) {
		want, text, _ := strings.Cut(line, "\t")
		if got := readOne(t, text).Position.ID(); got != want {
			t.Errorf("the id of %s is %s, want %s", text, got, want)
		}
	}
}

func TestFrozenFormat2(t *testing.T) {
	for name, want := range map[string]string{
		"next-turn.yaml": "simple:g://2G1B/2GBGB/3GB next-turn A first puzzle|Un premier problème|The club 3 0 [c6 f3 c5 c2 c7]",
		"save.yaml":      "simple:b://2BGGGG/3BB now || 0 1 [h3]",
	} {
		file := frozen(t, "format2/"+name)
		p := readOne(t, file)
		words := p.Title + "|" + p.Translated("fr").Title + "|" + p.Author
		if got := fmt.Sprintln(p.Position, p.Position.Rules().LoneTile, words, p.WinIn, p.SaveIn, p.Solution); got != want+"\n" {
			t.Errorf("%s:\n got %swant %s", name, got, want)
		}
		if written := marshal(t, p); written != file {
			t.Errorf("%s is now written as:\n%s", name, written)
		}
	}
	file := frozen(t, "format2/pack.yaml")
	pack, err := puzzle.ReadPack("", strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	french := pack.Translated("fr")
	got := []string{french.Title, french.Author, french.Introduction, pack.Chapters[0].Introduction}
	for _, chapter := range french.Chapters {
		got = append(got, chapter.Title, chapter.Introduction, chapter.First)
	}
	const want = "Exemples du format 2|The club|One win and one save.|Find the key.\n\nThere is only one.|" +
		"Gains|Trouvez la clé.|next-turn.yaml|To come|||Saves||save.yaml"
	if got := strings.Join(got, "|"); got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
	if written, err := pack.Marshal(); err != nil || string(written) != file {
		t.Errorf("the pack is now written as (%v):\n%s", err, written)
	}
}
