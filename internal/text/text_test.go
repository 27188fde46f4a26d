package text_test

import (
	"fmt"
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
		"a\x00b\x00":                        "1ab ",
		"\x00a\x00b":                        "1ab ",
		"\xff\xfe\x00\x00\xe9\x00\x00\x00":  "1é ",
		"\x00\x00\xfe\xff\x00\x00\x00\xe9":  "1é ",
		"a\nbc\x00\nd":                      "1a 2" + text.ErrBinary.Error() + " ",
		longest + "\n" + longest + "x\r\nb": "1xxx 2" + text.ErrTooLong.Error() + " 3b ",
	} {
		got := ""
		for line, err := range text.Lines(iotest.OneByteReader(strings.NewReader(given))) {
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
