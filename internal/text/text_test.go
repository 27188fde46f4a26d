package text_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

func TestLines(t *testing.T) {
	longest := strings.Repeat("x", text.MaxBytes)
	for given, want := range map[string]string{
		"":                                  "",
		"a":                                 "1a ",
		"a\r\n\r\nb\rc\n\x1a":               "1a 2 3b 4c 5 ",
		"\ufeffé\n\ufeff\x80\xe9":           "1é 2€é ",
		"\xff\xfe\xe9\x00\n\x00b\x00":       "1é 2b ",
		"\xfe\xff\xd8\x3d\xde\x00":          "1😀 ",
		"a\x00b\x00":                        "1" + text.ErrBinary.Error() + " ",
		"a\nbc\x00\nd":                      "1a 2" + text.ErrBinary.Error() + " ",
		longest + "\n" + longest + "x\r\nb": "1xxx 2" + text.ErrTooLong.Error() + " 3b ",
	} {
		got := ""
		for line, err := range text.Lines(iotest.HalfReader(io.MultiReader(iotest.OneByteReader(strings.NewReader(given[:min(9, len(given))])), strings.NewReader(given[min(9, len(given)):])))) {
			if err != nil {
				got += fmt.Sprintf("%d%v ", line.Number, err)
			} else {
				got += fmt.Sprintf("%d%.3s ", line.Number, line.Text)
			}
		}
		if got != want {
			t.Errorf("%.20q: got %q, want %q", given, got, want)
		}
	}
}

func TestDecodeSaysWhenItGuesses(t *testing.T) {
	for given, want := range map[string]bool{"é": false, "\ufeffé": false, "\xff\xfe\xe9\x00": false, "\xe9": true} {
		if got, guessed := text.Decode([]byte(given)); got != "é" || guessed != want {
			t.Errorf("%q: got %q, guessed %v", given, got, guessed)
		}
	}
}

func TestWrapKeepsMovesAndNoBreakSpacesWhole(t *testing.T) {
	start := "\x1b[1m" + strings.Repeat("é", text.Width-5) + "\x1b[0m"
	for last, between := range map[string]string{"c3-d4": "\n", "ab\u00a0:": "\n", "a\u202f!": " ", "ab\u202f!": "\n"} {
		if got := text.Paragraph(start + " " + last); got != start+between+last+"\n" {
			t.Errorf("%q is wrapped as %q", last, got)
		}
	}
}

func TestPrintable(t *testing.T) {
	const given, want = "\"É\\\u00a0😀\x1b[2J\n\u009b\u202e\u2028\xff", "\"É\\\u00a0😀" + `\x1b[2J\n\u009b\u202e\u2028\xff`
	if got := text.Printable(given); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuggest(t *testing.T) {
	candidates := []string{"solve", "show", "check", "generate", "id"}
	for word, want := range map[string]string{
		"slove": "solve", "CHEK": "check", "genrat": "generate", "gen": "generate", "shw": "show", "di": "id",
		"": "", "i": "", "banana": "", "list": "",
	} {
		if got := text.Suggest(word, candidates); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}

func TestUnquote(t *testing.T) {
	for given, want := range map[string]string{` "a" `: "a", "« ‘a’ »": "a", `"a`: `"a`, `"`: `"`, "": "", "“a“": "“a“"} {
		if got := text.Unquote(given); got != want {
			t.Errorf("%q: got %q, want %q", given, got, want)
		}
	}
}
