package pdf

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// fitToFont returns the book with its users' texts as the font can show them, and a
// warning for each that it cannot.
func fitToFont(book export.Book) (export.Book, []string, error) {
	font, err := sfnt.Parse(liberationsansregular.TTF) // the bold has the same characters
	if err != nil {
		return book, nil, err
	}
	t := typesetter{font: font}
	t.fitHeading(&book.Title, &book.Author, &book.Introduction, "the booklet's %s")
	book.Chapters, book.Entries = slices.Clone(book.Chapters), slices.Clone(book.Entries)
	for i := range book.Chapters {
		c := &book.Chapters[i]
		t.fitHeading(&c.Title, &c.Author, &c.Introduction, fmt.Sprintf("the %%s of the chapter at puzzle %d", c.Start+1))
	}
	for i := range book.Entries {
		e := &book.Entries[i]
		e.Title = t.fit(e.Title, fmt.Sprintf("%s: the title of puzzle %d", text.Printable(e.Input), i+1))
		e.Author = t.fit(e.Author, fmt.Sprintf("%s: the author of puzzle %d", text.Printable(e.Input), i+1))
	}
	return book, t.warnings, nil
}

// typesetter makes text fit the font, and keeps a warning for what does not.
type typesetter struct {
	font     *sfnt.Font
	buffer   sfnt.Buffer
	warnings []string
}

// fitHeading fits what opens a book or a chapter. It leaves each paragraph of the
// introduction on one line.
func (t *typesetter) fitHeading(title, author, introduction *string, whose string) {
	*title, *author = t.fit(*title, fmt.Sprintf(whose, "title")), t.fit(*author, fmt.Sprintf(whose, "author"))
	paragraphs := export.Paragraphs(*introduction)
	for i, words := range paragraphs {
		paragraphs[i] = t.fit(words, fmt.Sprintf(whose, "introduction"))
	}
	*introduction = strings.Join(paragraphs, "\n")
}

// fit returns a text on one line, with a question mark for each character that the
// font lacks and that has no plainer form.
func (t *typesetter) fit(words, whose string) string {
	const mostNamed = 8
	var missing []string
	var fitted strings.Builder
	// Accents typed apart from their letters are joined to them, as the font has them.
	for _, letter := range norm.NFC.String(locale.NoBreak(export.Shown(words))) {
		form := string(letter)
		if t.lacks(letter) || unicode.Is(unicode.Cf, letter) { // the font would print a soft hyphen
			form = plainer(letter)
		}
		if strings.ContainsFunc(form, t.lacks) {
			if name := fmt.Sprintf("%#U", letter); len(missing) < mostNamed && !slices.Contains(missing, name) {
				missing = append(missing, name)
			}
			form = "?"
		}
		fitted.WriteString(form)
	}
	if len(missing) > 0 {
		t.warnings = append(t.warnings, fmt.Sprintf("%s has characters that the PDF's font lacks, printed as \"?\": %s",
			whose, strings.Join(missing, ", ")))
	}
	return fitted.String()
}

func (t *typesetter) lacks(letter rune) bool {
	glyph, err := t.font.GlyphIndex(&t.buffer, letter)
	return err != nil || glyph == 0
}

// plainer returns what stands in for a typographer's space, hyphen or ligature.
func plainer(letter rune) string {
	switch {
	case unicode.Is(unicode.Zs, letter):
		return noBreakSpace
	case unicode.In(letter, unicode.Cf, unicode.Variation_Selector):
		return ""
	case unicode.Is(unicode.Pd, letter):
		return "-"
	}
	return norm.NFKC.String(string(letter))
}
