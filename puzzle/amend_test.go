package puzzle_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const typedPack = `# The club's book.
Title:   Part 1: blocks   # for now

x-isbn: '007'
chapters:
# The easy ones.
- introduction: >
    Folded, and
    # no comment
  title: A   # short
  first: a.yaml
-
  first: c.yaml
  title: B
puzzles:
# Start gently.
- a.yaml   # by Ada
- ./b.yaml

- c.yaml
# More to come.
`

func TestAmendChangesOnlyTheLinesAsked(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(p *puzzle.Pack)
		old, new string
	}{
		"nothing":      {func(*puzzle.Pack) {}, "", ""},
		"a new key":    {func(p *puzzle.Pack) { p.Author = "no" }, "now\n", "now\nauthor: \"no\"\n"},
		"a title":      {func(p *puzzle.Pack) { p.Title = "T" }, "Title:   Part 1: blocks   #", "title: T #"},
		"a chapter":    {func(p *puzzle.Pack) { p.Chapters[0].Title = "2026" }, "title: A   #", `title: "2026" #`},
		"a first key":  {func(p *puzzle.Pack) { p.Chapters[0].Introduction = "x\ny" }, ">\n    Folded, and\n    # no comment", "|-\n    x\n    y"},
		"a lone dash":  {func(p *puzzle.Pack) { p.Chapters[1].First = "b.yaml" }, "first: c.yaml", "first: b.yaml"},
		"a new item":   {func(p *puzzle.Pack) { p.Puzzles = append(p.Puzzles, "d.yaml") }, "- c.yaml\n", "- c.yaml\n- d.yaml\n"},
		"an item goes": {func(p *puzzle.Pack) { p.Puzzles = slices.Delete(p.Puzzles, 1, 2) }, "- ./b.yaml\n", ""},
		"an item moves with its comments": {
			func(p *puzzle.Pack) { p.Puzzles[0], p.Puzzles[1] = "b.yaml", "a.yaml" },
			"# Start gently.\n- a.yaml   # by Ada\n- ./b.yaml\n", "- ./b.yaml\n# Start gently.\n- a.yaml   # by Ada\n",
		},
		"a first key goes": {
			func(p *puzzle.Pack) { p.Chapters[0].Introduction = "" },
			"- introduction: >\n    Folded, and\n    # no comment\n  title", "- title",
		},
		"a translation": {
			func(p *puzzle.Pack) { p.Chapters[1].Translations = puzzle.Translations{"fr": {Title: "Bé"}} },
			"title: B\n", "title: B\n  translations:\n    fr:\n      title: Bé\n",
		},
	} {
		for _, saved := range []func(string) string{
			func(s string) string { return s },
			func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
			func(s string) string { return inUTF16("\ufeff"+s, binary.LittleEndian) },
			func(s string) string { return inUTF16("\ufeff"+s, binary.BigEndian) },
			func(s string) string { return "---\n" + s + "...\n" },
		} {
			pack, err := puzzle.ReadPack("", strings.NewReader(saved(typedPack)))
			if err != nil {
				t.Fatal(err)
			}
			c.change(&pack)
			got, err := pack.Amend([]byte(saved(typedPack)))
			if want := saved(strings.Replace(typedPack, c.old, c.new, 1)); err != nil || string(got) != want {
				t.Errorf("%s: got %v and:\n%s\nwant:\n%s", name, err, got, want)
				break
			}
		}
	}
}

func TestAmendTakesPuzzleFilesAsTheyAreTyped(t *testing.T) {
	const fresh = "format: 2\nauthor: X\nvariant: simple\nto_move: green\ntable: |\n  B . .\n  . . .\n  . . .\n"
	for file, want := range map[string]string{
		"# Secret.\ntitle: Problème # 3 du mardi\nposition: simple:g:B   # final\n": "# Secret.\ntitle: Problème # 3 du mardi\nauthor: X\nposition: simple:g:B   # final\n",
		"format: 1 # old\nposition: simple:g:B":                                     "format: 2 # old\nauthor: X\nposition: simple:g:B\n",
		"table: |\n. B\n. .\nvariant: simple\nAuthor:\n":                            "table: |\n. B\n. .\nvariant: simple\nauthor: X\n",
		"-\tposition: simple:g:B\n\tx-a: [1,2]\n":                                   "-\tposition: simple:g:B\n\tauthor: X\n\tx-a: [1,2]\n",
		"# Mine.\n{\"x-a\": 1, \"position\": \"simple:g:B\"}\n":                     "# Mine.\n{\"x-a\": 1, author: X, \"position\": \"simple:g:B\"}\n",
		"author: No #1 # me\nposition: simple:g:B\n":                                "author: X #1 # me\nposition: simple:g:B\n",
		"author: 'No #1' # me\nposition: simple:g:B\n":                              "author: X # me\nposition: simple:g:B\n",
		"{ # one\n  # two\n  position: 'simple:g:B' } # three\n":                    "# two\n{position: 'simple:g:B', author: X} # one # three\n",
		"{author: \"No #1 \\\"x\\\"\", position: 'simple:g:B'}\n":                   "{author: X, position: 'simple:g:B'}\n",
		"# Mine.\nsimple:g:B\n":                                                     "# Mine.\n# simple:g:B\n" + fresh,
		"title: \xc7\xe0\nposition: simple:g:B\n":                                   "save it as UTF-8",
		"author: &me A\ntitle: *me\nposition: simple:g:B\n":                         "by hand",
	} {
		p := readOne(t, file)
		p.Author = "X"
		if got, err := p.Amend([]byte(file)); err == nil && string(got) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q became %q, %v", file, got, err)
		}
	}
}

func TestNumbersInNamesAreSortedAsNumbers(t *testing.T) {
	want := []string{"1.yaml", "02.yaml", "2.yaml", "10.yaml", "99999999999999999999.yaml", "a.yaml", "a2b9.yaml", "a2b10.yaml", "a10.yaml"}
	files := map[string]string{}
	for _, name := range want {
		files[name] = "position: simple:g:B"
	}
	if folder, err := puzzle.ReadFolder(folderOf(files)); err != nil || !slices.Equal(folder.Files, want) {
		t.Errorf("got %v, %v", folder.Files, err)
	}
}

func TestAListMatchesFilesWhoseAccentsAreSpeltOtherwise(t *testing.T) {
	const composed, decomposed = "\u00e9t\u00e9.yaml", "e\u0301te\u0301.yaml"
	list := "chapters: [{title: A, first: " + decomposed + "}]\npuzzles: [" + composed + "]\n"
	folder, err := puzzle.ReadFolder(folderOf(map[string]string{"pack.yaml": list, decomposed: "position: simple:g:B"}))
	if err != nil || !slices.Equal(folder.Files, []string{decomposed}) || folder.Unlisted != nil || folder.Pack.Chapters[0].First != decomposed {
		t.Fatalf("got %+v, %v", folder, err)
	}
	if amended, err := folder.Pack.Amend([]byte(list)); err != nil || string(amended) != list {
		t.Errorf("the list became %q, %v", amended, err)
	}
}
