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
}

func TestAccentsInNamesMatchHoweverTheyAreStored(t *testing.T) {
	const stored = "e\u0301te\u0301/d\u00e9fi.yaml"
	inFolder(t, map[string]string{stored: one})
	for _, arg := range []string{"\u00e9t\u00e9/d\u00e9fi.yaml", "e\u0301te\u0301/de\u0301fi.yaml", "\u00e9t\u00e9/", "\u00e9t\u00e9/de\u0301*", "\u00e9t*"} {
		if got := describeAll(t, Options{}, arg); !strings.HasSuffix(got, "fi.yaml 1 "+one) || strings.Contains(got, "|") {
			t.Errorf("%+q gives %+q", arg, got)
		}
	}
}

func TestTextThatIsNotUTF8GetsANotice(t *testing.T) {
	inFolder(t, map[string]string{"p/a.yaml": one + "\n# \xe9\n# \xe9", "p/pack.yaml": "title: \xe9"})
	var notices []string
	options := Options{Stdin: strings.NewReader("# \xe9\n" + two), Notice: func(notice error) {
		place, _, _ := strings.Cut(notice.Error(), ": this is not UTF-8, so it was read as Windows-1252")
		notices = append(notices, place)
	}}
	if got, want := describeAll(t, options, "p", "-"), "p/a.yaml 1 "+one+"|- 1 "+two; got != want {
		t.Errorf(" got %q\nwant %q", got, want)
	}
	if want := []string{"p/pack.yaml:1", "p/a.yaml:2", "standard input:1"}; !slices.Equal(notices, want) {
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
		{"linked", "plain/../plain/a.json", true}, {"plain/*.json", "plain/a.json", true}, {"course -", "list.txt", true},
		{"shelf", "shelf/p/pack.yaml", true}, {"shelf/p/pack.yaml", "shelf/p/deep/a.csv", true}, {"shelf", "shelf/p/unlisted.json", true},
		{"list.txt shelf/p/pack.yaml", "shelf/p/pack.yaml", true},
		{"plain", "plain/notes.csv", false}, {"plain", "plain/new.json", false}, {"plain course " + one, "list.txt", false},
	} {
		if err := Protect(strings.Fields(c.args), "absent", c.out); (err != nil) != c.refused {
			t.Errorf("reading %s and writing %s: %v", c.args, c.out, err)
		}
	}
}
