package pdf

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
)

// typesetter makes users' text fit the font, and keeps a warning for what does not.
type typesetter struct {
	font     *sfnt.Font
	warnings []string
}

func newTypesetter() (*typesetter, error) {
	font, err := sfnt.Parse(goregular.TTF) // the bold has the same characters
	return &typesetter{font: font}, err
}

// fit returns a title with a question mark for each character that the font lacks.
func (t *typesetter) fit(title, whose string) string {
	var missing []string
	// Accents typed apart from their letters are joined to them, as the font has them.
	fitted := strings.Map(func(letter rune) rune {
		if glyph, err := t.font.GlyphIndex(nil, letter); err == nil && glyph != 0 {
			return letter
		}
		const mostNamed = 8
		if name := fmt.Sprintf("%#U", letter); len(missing) < mostNamed && !slices.Contains(missing, name) {
			missing = append(missing, name)
		}
		return '?'
	}, norm.NFC.String(text.Printable(title)))
	if len(missing) > 0 {
		t.warnings = append(t.warnings, fmt.Sprintf("%s has characters that the PDF's font lacks, printed as \"?\": %s",
			whose, strings.Join(missing, ", ")))
	}
	return fitted
}
