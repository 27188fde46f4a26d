package locale

import (
	"io/fs"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// partsOf returns the variable parts of each message in a file.
func partsOf(t *testing.T, name, lang string) map[string][]string {
	t.Helper()
	messages, err := read(embedded, name, lang)
	if err != nil {
		t.Fatal(err)
	}
	part, tight := regexp.MustCompile(`\{\w+\}`), regexp.MustCompile(`\pL[:;!?](\s|$)|[^\x{a0}\x{202f}]»|«[^\x{a0}\x{202f}]`)
	parts := map[string][]string{}
	for _, message := range messages {
		if message.Other == "" {
			t.Errorf("%s is empty in %s", message.ID, lang)
		}
		all := strings.Join(slices.Collect(maps.Values(formsOf(message))), "\n")
		parts[message.ID] = slices.Compact(slices.Sorted(slices.Values(part.FindAllString(all, -1))))
		if lang == "fr" && tight.MatchString(all) {
			t.Errorf("%s lacks a space at %q", message.ID, tight.FindString(all))
		}
	}
	return parts
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	for name := range English().areas {
		want := partsOf(t, name, fallback)
		for _, lang := range Languages() {
			got := partsOf(t, name, lang)
			for id, parts := range want {
				if other, found := got[id]; !found {
					t.Errorf("%s lacks %s", lang, id)
				} else if !slices.Equal(parts, other) {
					t.Errorf("%s has the parts %v in %s, and %v in English", id, other, lang, parts)
				}
				delete(got, id)
			}
			for id := range got {
				t.Errorf("%s has %s, which English lacks", lang, id)
			}
		}
	}
}

func TestEveryMessageThatTheCodeNamesExists(t *testing.T) {
	source, call, named := os.DirFS("../.."), regexp.MustCompile(`(?:\.Say|locale\.Error)\("(\w+\.[\w.-]+)"[,)]`), 0
	err := fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(source, path)
		for _, match := range call.FindAllSubmatch(code, -1) {
			if named++; !English().Has(string(match[1])) {
				t.Errorf("%s names %s, which no file holds", path, match[1])
			}
		}
		return err
	})
	if err != nil || named == 0 {
		t.Fatalf("found %d messages: %v", named, err)
	}
}

func TestAThirdLanguageNeedsNoCode(t *testing.T) {
	polish := discover(fstest.MapFS{
		"messages/test.en.yaml": {Data: []byte("moves: {one: '{n} move', other: '{n} moves'}\nhello: Hello, {who}")},
		"messages/test.pl.yaml": {Data: []byte("moves: {one: '{n} ruch', few: '{n} ruchy', many: '{n} ruchów', other: '{n} ruchu'}")},
	})["pl"]
	for n, want := range map[int]string{1: "1 ruch", 3: "3 ruchy", 5: "5 ruchów"} {
		if got := polish.Say("test.moves", "n", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := polish.Say("test.hello", "who", "{n}", "n", 1); got != "Hello, {n}" {
		t.Errorf("English should stand in, and a value stay as it is: %q", got)
	}
}

func TestSay(t *testing.T) {
	french, err := For("fr")
	if err != nil {
		t.Fatal(err)
	}
	for got, want := range map[string]string{
		french.Say("game.puzzles", "n", 0):       "0 problème",
		English().Say("game.puzzles", "n", 0):    "0 puzzles",
		french.Say("game.tiles", "tiles", "h,d"): "Tuiles\u00a0: h,d",
		french.Or([]string{"a", "b", "c"}):       "a, b ou c",
		English().And([]string{"a"}):             "a",
		french.Say("nowhere.nothing"):            "nowhere.nothing",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, err := For("xx"); err == nil || !strings.Contains(err.Error(), "en or fr") {
		t.Errorf("an unknown language gave %v", err)
	}
}

func TestMessagesForBrowserCode(t *testing.T) {
	want := map[string]any{
		"game.puzzle":  "Puzzle {n}",
		"game.puzzles": map[string]string{"one": "{n} puzzle", "other": "{n} puzzles"},
	}
	if got := English().Messages("game.puzzle", "game.puzzles", "nowhere"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
