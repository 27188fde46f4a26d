package puzzle_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func checkPackRoundTrip(t *testing.T, given puzzle.Pack) {
	t.Helper()
	file, err := given.Marshal()
	if err != nil {
		t.Fatalf("%+v: %v", given, err)
	}
	if got, err := puzzle.ReadPack("", bytes.NewReader(file)); err != nil || !reflect.DeepEqual(got, given) {
		t.Fatalf("got %#v, %v\nwant %#v\nfrom:\n%s", got, err, given, file)
	}
}

func TestPacksRoundTrip(t *testing.T) {
	source := testpos.NewSource(4)
	checkPackRoundTrip(t, puzzle.Pack{})
	for range testpos.Rounds(500) {
		checkPackRoundTrip(t, puzzle.Pack{
			Title: awkwardText(source), Generator: awkwardText(source), Seed: new(source.Uint64() >> source.IntN(65)),
			Options: map[string]string{"win_in": "2-3", "from": awkwardText(source)}, Note: awkwardText(source),
			Unfinished: source.IntN(2) == 0, Puzzles: []string{"123456789012.yaml", "my puzzle #1.yml"},
		})
	}
}

func folderOf(files map[string]string) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func TestReadFolder(t *testing.T) {
	const file = "position: simple:g:B"
	files := map[string]string{
		"b.YAML": cleanFile, "a.yml": file, "c.json": `{"position":"simple:g:B"}`, "damaged.yaml": "", "typos.yaml": "tabel: |\n  . B",
		".hidden.yaml": file, "._a.yml": "\x00", "~$a.yml": file, "a.yml~": file, "notes.txt": file, "old.yaml/d.yaml": file,
		"package.json": `{"name": "site", "position": 3}`, "settings.yaml": "title: Site\nvariant: dark\n",
	}
	for pack, want := range map[string]string{
		"":            "[a.yml b.YAML c.json damaged.yaml typos.yaml] [] []",
		"title: Mine": "[a.yml b.YAML c.json damaged.yaml typos.yaml] [] []",
		"```yaml\npuzzles:\n\t- typos.yaml\n  - a.yml\n```": "[typos.yaml a.yml] [] [b.YAML c.json damaged.yaml]",
		"puzzles: []": "[] [] [a.yml b.YAML c.json damaged.yaml typos.yaml]",
		"Puzzles:\n\t- c.json\n\t- gone.yaml\n\t- ./notes.txt\n\t- old.yaml\\d.yaml\n\t- a.yml": "[c.json notes.txt old.yaml/d.yaml a.yml] [gone.yaml] [b.YAML damaged.yaml typos.yaml]",
	} {
		fsys := folderOf(files)
		if pack != "" {
			fsys["Pack.yml"] = &fstest.MapFile{Data: []byte(pack)}
		}
		folder, err := puzzle.ReadFolder(fsys)
		if got := fmt.Sprint(folder.Files, folder.Missing, folder.Unlisted); err != nil || got != want || (folder.Pack == nil) != (pack == "") {
			t.Errorf("with %q: got %s, %v; want %s", pack, got, err, want)
		}
	}
}

func TestBadPacksAreRefused(t *testing.T) {
	for pack, want := range map[string]string{
		"puzzles:\n- a.yaml\n- ../b.yaml":     `pack.yaml:3: "../b.yaml" is not a file inside`,
		"puzzles: [/b.yaml]":                  "not a file inside",
		`puzzles: [a\..\..\b.yaml]`:           "not a file inside",
		`puzzles: ['C:\b.yaml']`:              "not a file inside",
		"puzzles: [a.yaml, ./a.yaml]":         "listed twice",
		"puzles: []":                          "did you mean puzzles?",
		"seed: -1":                            "not a whole number",
		"shape: round\nformat: 3":             "pack.yaml:2: the file has format 3",
		"title: a\n---\ntitle: b":             "second document",
		"":                                    "a pack file has keys",
		strings.Repeat("# pad\n", megabyte/5): "limit of 1 MB",
	} {
		if _, err := puzzle.ReadFolder(folderOf(map[string]string{"pack.yaml": pack})); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %s", pack, err, want)
		}
	}
	if _, err := puzzle.ReadFolder(folderOf(map[string]string{"pack.yaml": "title: a", "pack.yml": "title: b"})); err == nil {
		t.Error("a folder with two pack files is read")
	}
}
