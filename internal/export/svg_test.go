package export_test

import (
	"bytes"
	"encoding/xml"
	"slices"
	"testing"

	. "github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/exporttest"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

func TestImageIsXMLWithItsTitleAsText(t *testing.T) {
	book := exporttest.Book(t, "fr", exporttest.AdvancedPlacing)
	entry := book.Entries[0]
	entry.Title = exporttest.HostileTitle
	var image struct {
		Title   string   `xml:"title"`
		Texts   []string `xml:"text"`
		Scripts []string `xml:"script"`
	}
	if err := xml.Unmarshal(Image(book, entry), &image); err != nil {
		t.Fatal(err)
	}
	if image.Title != text.Printable(entry.Title) || len(image.Scripts) > 0 {
		t.Errorf("the title became %q, with the scripts %q", image.Title, image.Scripts)
	}
	for _, want := range []string{"a", "1", "Main de Bleu", "Main de Vert", "Bleu joue et gagne en 2 coups", "Règle avancée"} {
		if !slices.Contains(image.Texts, want) {
			t.Errorf("%q is not among %q", want, image.Texts)
		}
	}
}

func TestImageOwesNothingToTheSolution(t *testing.T) {
	book := exporttest.Book(t, "en", exporttest.DoubleMove)
	blind := book.Entries[0]
	blind.Solution, blind.Keys, blind.Themes = nil, nil, nil
	if !bytes.Equal(Image(book, blind), Image(book, book.Entries[0])) {
		t.Error("the image depends on the solution")
	}
}
