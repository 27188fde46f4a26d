package export

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestFontHasEveryCharacterOfEveryLanguage(t *testing.T) {
	for _, lang := range locale.Languages() {
		say, _ := locale.For(lang)
		for _, letter := range fmt.Sprint(say.Messages("game", "booklet", "page.goal", "titles", "explain", "idea", "hint"), "·–…•→") {
			if letter != '\n' && lacks(letter) {
				t.Errorf("%s needs %#U", lang, letter)
			}
		}
	}
}

func TestRightToLeftIsIsolatedOrRefused(t *testing.T) {
	for _, words := range []string{"שלום עולם", "5/5: مرحبا!"} {
		titled := Book{Say: locale.English(), Entries: []Entry{{Puzzle: puzzle.Puzzle{Title: words}}}}
		if got := titled.Heading(0); got != "1. \u2068"+words+"\u2069" {
			t.Errorf("the heading is %q", got)
		}
		for _, book := range []Book{titled, {Author: words}, {Chapters: []Chapter{{Introduction: "One.\n\n" + words}}}} {
			book.Say = locale.English()
			if _, _, err := book.FitToFont(); err == nil || !strings.Contains(err.Error(), "from right to left") {
				t.Errorf("%q: the error is %v", words, err)
			}
		}
	}
}

func TestWrap(t *testing.T) {
	face := draw.Type{Size: 10}
	width := Width("0000 000", face) + 0.1
	for most, want := range map[int][]string{0: {"1111 222", "3", "4444444", "44 5"}, 3: {"1111 222", "3", "44444…"}} {
		if got := Wrap("1111 222 3 444444444 5", face, width, most); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
