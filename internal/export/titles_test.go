package export

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

func TestTranslateTitle(t *testing.T) {
	french, err := locale.For("fr")
	if err != nil {
		t.Fatal(err)
	}
	for title, want := range map[string]string{
		"Win in 1, simple rule":                   "Gain en 1 coup, règle simple",
		"Win in 2-3, advanced rule, moving phase": "Gain en 2-3 coups, règle avancée, phase de déplacement",
		"Save in 2, simple rule, placing phase":   "Parade en 2 coups, règle simple, phase de pose",
		"Win in 2, my way":                        "Win in 2, my way",
		"Puzzles to a plan":                       "Programme de problèmes",
		"":                                        "",
	} {
		if got := TranslateTitle(title, french); got != want || TranslateTitle(title, locale.English()) != title {
			t.Errorf("%q became %q, want %q", title, got, want)
		}
	}
}

func TestParagraphs(t *testing.T) {
	got := Paragraphs("\nOne\nline.\r\n \r\n\nTwo\u202f!\x1b\n")
	if want := []string{"One line.", "Two\u202f!\\x1b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
