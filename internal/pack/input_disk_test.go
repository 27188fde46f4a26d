package pack

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

func describeAll(t *testing.T, options Options, args ...string) string {
	var all []string
	for item := range Items(t.Context(), args, options) {
		all = append(all, describe(item))
	}
	return strings.Join(all, "|")
}

func TestPatterns(t *testing.T) {
	inFolder(t, map[string]string{
		"p/pack.yaml": "puzzles: [b.yaml]", "p/a.yaml": one, "p/b.yaml": two, "p/.c.yaml": one, "[old]/a.yaml": one, "[ab].yaml": two, "a.yaml": one,
	})
	both := "p/a.yaml 1 " + one + "|p/b.yaml 1 " + two
	for pattern, want := range map[string]string{
		"p/*.yaml": both, "./p/?.yaml": both, "p/[ab].yaml": both, "p*": "p/b.yaml 1 " + two,
		"[old]/*": "[old]/a.yaml 1 " + one, "[ab].yaml": "[ab].yaml 1 " + two, "p/*.json": "p/*.json 1 not-found", "p/[": "p/[ 1 not-found",
	} {
		if got := describeAll(t, Options{}, pattern); got != want {
			t.Errorf("%s:\n got %s\nwant %s", pattern, got, want)
		}
	}
	if got := Expand([]string{"starter/*.yaml"}); len(got) != 20 {
		t.Errorf("a shipped pack's files are %q", got)
	}
}

func TestNamesAndTextThatAreNotUTF8(t *testing.T) {
	const name = "d\xe9fi.yaml"
	if err := os.WriteFile(t.TempDir()+"/"+name, nil, 0o666); err != nil {
		t.Skip("this file system takes only UTF-8 names")
	}
	inFolder(t, map[string]string{
		"plain/" + name: one, "shelf/\xe9/" + name: one + "\n# \xe9\n# \xe9", "shelf/\xe9/pack.yaml": "puzzles: [" + name + "]",
	})
	var notices []string
	options := Options{Stdin: strings.NewReader("# \xe9\n" + two), Notice: func(sentence string) {
		place, _, _ := strings.Cut(sentence, ": this is not UTF-8, so it was read as Windows-1252")
		notices = append(notices, place)
	}}
	if got, want := describeAll(t, options, "plain", "shelf", "-"), "plain/"+name+" 1 "+one+"|shelf/\xe9/défi.yaml 1 "+one+"|- 1 "+two; got != want {
		t.Errorf(" got %q\nwant %q", got, want)
	}
	if want := []string{"shelf/\xe9/pack.yaml:1", "shelf/\xe9/défi.yaml:2", "standard input:1"}; !slices.Equal(notices, want) {
		t.Errorf("the notices are %q, want %q", notices, want)
	}
}

func TestProtect(t *testing.T) {
	inFolder(t, map[string]string{
		"plain/a.json": one, "plain/notes.csv": "notes", "list.txt": one,
		"shelf/p/pack.yaml": "puzzles: [deep/a.csv]", "shelf/p/deep/a.csv": one, "shelf/p/unlisted.json": one,
	})
	stdin, err := os.Open("list.txt")
	if err = errors.Join(err, os.Symlink("plain/a.json", "soft"), os.Link("plain/a.json", "hard"), os.Symlink("plain", "linked")); err != nil {
		t.Skip(err)
	}
	defer func(old *os.File) { os.Stdin, _ = old, stdin.Close() }(os.Stdin)
	os.Stdin = stdin
	for _, c := range []struct {
		args, out string
		refused   bool
	}{
		{"plain", "plain/a.json", true}, {"plain", "soft", true}, {"plain", "hard", true}, {"soft", "plain/a.json", true},
		{"linked", "plain/../plain/a.json", true}, {"plain/*.json", "plain/a.json", true}, {"starter -", "list.txt", true},
		{"shelf", "shelf/p/pack.yaml", true}, {"shelf/p/pack.yaml", "shelf/p/deep/a.csv", true}, {"shelf", "shelf/p/unlisted.json", true},
		{"list.txt shelf/p/pack.yaml", "shelf/p/pack.yaml", true},
		{"plain", "plain/notes.csv", false}, {"plain", "plain/new.json", false}, {"plain starter " + one, "list.txt", false},
	} {
		if err := Protect(strings.Fields(c.args), "absent", c.out); (err != nil) != c.refused {
			t.Errorf("reading %s and writing %s: %v", c.args, c.out, err)
		}
	}
}
