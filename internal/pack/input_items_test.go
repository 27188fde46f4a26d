package pack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	one = "simple:g:B"
	two = "simple:b:BG"
)

// inFolder makes the test run in a new folder that holds the files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestItems(t *testing.T) {
	inFolder(t, map[string]string{
		"list.txt":                   one + "\nsimple:b:BBB\n" + two + "\n",
		"plain/b.yaml":               "position: " + two,
		"plain/a.YML":                "position: " + one,
		"plain/.hidden.yaml":         "position: " + one,
		"plain/notes.md":             "notes",
		"packs/p/pack.yaml":          "puzzles: [z.yaml, gone.yaml, a.yaml]",
		"packs/p/a.yaml":             "position: " + one,
		"packs/p/z.yaml":             "position: " + two,
		"packs/p/extra.yaml":         "position: " + one,
		"packs/other/x.yaml":         "position: " + one,
		"packs/p/.removed/pack.yaml": "puzzles: [x.yaml]",
		"packs/p/.removed/x.yaml":    "position: " + one,
		"broken/pack.yaml":           "puzles: []",
		"none/readme.txt":            "nothing",
		"unfilled/pack.yaml":         "puzzles: []",
		"blank.txt":                  "",
		"course/mine.yaml":           "position: " + one,
	})
	pack := []string{
		"packs/p/z.yaml 1 " + two, "packs/p/gone.yaml 1 missing-file", "packs/p/a.yaml 1 " + one,
		"packs/p/extra.yaml 1 " + one + " unlisted",
	}
	for _, c := range []struct {
		args string
		want []string
	}{
		{one + " - " + two, []string{one + " 1 " + one, "- 1 " + two, "- 2 " + one, two + " 1 " + two}},
		{"list.txt", []string{"list.txt 1 " + one, "list.txt 2 invalid-position", "list.txt 3 " + two}},
		{"plain/", []string{"plain/a.YML 1 " + one, "plain/b.yaml 1 " + two}},
		{"packs/p", pack},
		{"packs", pack},
		{"packs/p/pack.yaml", pack},
		{"packs/p/a.yaml packs/p/pack.yaml", []string{"packs/p/a.yaml 1 " + one}},
		{"course", []string{"course/mine.yaml 1 " + one}},
		{"broken", []string{"broken/pack.yaml 1 unknown-key"}},
		{"none unfilled blank.txt", []string{"none 1 empty", "unfilled 1 empty", "blank.txt 1 empty"}},
		{"gone gone/pack.yaml c:gone.yaml", []string{"gone 1 not-found", "gone/pack.yaml 1 not-found", "c:gone.yaml 1 not-found"}},
		{"simple:b", []string{"simple:b 1 invalid-position"}},
	} {
		var got []string
		for item := range Items(t.Context(), strings.Fields(c.args), Options{WithUnlisted: true, Stdin: strings.NewReader(two + "\n" + one)}) {
			if got = append(got, describe(item)); item.Serial != len(got) {
				t.Errorf("%s: item %d has serial %d", c.args, len(got), item.Serial)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", c.args, got, c.want)
		}
	}
}

func TestAShippedPackIsReadByNameAndSoIsEachFile(t *testing.T) {
	t.Chdir(t.TempDir())
	read := func(arg string) (all []string) {
		for item := range Items(t.Context(), []string{arg}, Options{}) {
			if all = append(all, describe(item)); item.Err != nil {
				t.Error(item.Err)
			}
		}
		return all
	}
	pack := read("course")
	if len(pack) != 40 || !slices.Equal(read("course/"), pack) || !slices.Equal(read("course/pack.yaml"), pack) {
		t.Fatalf("course holds %q", pack)
	}
	if file, _, _ := strings.Cut(pack[3], " "); !slices.Equal(read(file), pack[3:4]) {
		t.Errorf("%s holds %q", file, read(file))
	}
}

func describe(item Item) string {
	what := item.Puzzle.Position.String()
	if item.Err != nil {
		what = Code(item.Err)
	}
	if item.Unlisted {
		what += " unlisted"
	}
	return fmt.Sprint(filepath.ToSlash(item.Input), " ", item.Index, " ", what)
}

func TestAnEndedContextIsTheLastItemEvenDuringARead(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stdin, feed := io.Pipe()
	defer func() { _ = feed.Close() }()
	go func() { _, _ = io.WriteString(feed, one+"\n") }()
	var items []Item
	for item := range Items(ctx, []string{"-", two}, Options{Stdin: stdin}) {
		items = append(items, item)
		time.AfterFunc(10*time.Millisecond, cancel) // the next read would never end
	}
	if len(items) != 2 || items[0].Err != nil || !errors.Is(items[1].Err, context.Canceled) {
		t.Errorf("got %+v", items)
	}
}
