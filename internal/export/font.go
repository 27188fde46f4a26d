package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// fonts gives Liberation Sans, by whether it is bold. Both have the same characters,
// and the widths of Arial and Helvetica, which an SVG asks for.
var fonts = sync.OnceValue(func() map[bool]*sfnt.Font {
	regular, _ := sfnt.Parse(liberationsansregular.TTF) // they are part of the program
	bold, _ := sfnt.Parse(liberationsansbold.TTF)
	return map[bool]*sfnt.Font{false: regular, true: bold}
})

func lacks(letter rune) bool {
	glyph, _ := fonts()[false].GlyphIndex(nil, letter)
	return glyph == 0 && !isStroke(letter)
}

func isStroke(letter rune) bool { return strings.ContainsRune(draw.StrokeGlyphs, letter) }

// Typeset is Canvas.Text for a canvas that has this font. It paints the strokes in a text,
// and gives set each of them and each run of other characters, with its left end.
func Typeset(c draw.Canvas, at draw.Point, words string, face draw.Type, set func(left draw.Point, run string, painted bool)) {
	if face.Align != draw.Left {
		at.X -= float64(face.Align) * Width(words, face)
	}
	for {
		i := strings.IndexFunc(words, isStroke)
		if i < 0 {
			set(at, words, false)
			return
		}
		glyph, size := utf8.DecodeRuneInString(words[i:])
		set(at, words[:i], false)
		at.X += Width(words[:i], face)
		draw.PaintGlyph(c, at, glyph, face)
		set(at, string(glyph), true)
		at.X, words = at.X+face.Size, words[i+size:]
	}
}

// Width measures a text. A stroke, or a character that the font lacks, counts as a square.
func Width(words string, face draw.Type) (width float64) {
	const em = 2048
	f := fonts()[face.Bold]
	for _, letter := range words {
		advance := fixed.Int26_6(em)
		if glyph, _ := f.GlyphIndex(nil, letter); glyph != 0 && !isStroke(letter) {
			advance, _ = f.GlyphAdvance(nil, glyph, em, font.HintingNone)
		}
		width += float64(advance) / em * face.Size
	}
	return width
}

// Wrap breaks a text into lines of a width: where it has a new line, at spaces, and inside a word that is too long.
// If most is above 0, the text is cut with an ellipsis after so many lines.
func Wrap(words string, face draw.Type, width float64, most int) (lines []string) {
	for words = strings.Trim(words, "\n"); words != ""; {
		end, space, used := len(words), 0, 0.0
		for i, letter := range words {
			if letter == ' ' || letter == '\n' {
				space = i
			}
			if used += Width(string(letter), face); letter == '\n' || used > width && i > 0 {
				end = cmp.Or(space, i)
				break
			}
		}
		if end < len(words) && len(lines)+1 == most {
			return append(lines, Wrap(words[:end], face, width-Width("…", face), 0)[0]+"…")
		}
		lines, words = append(lines, words[:end]), strings.TrimLeft(words[end:], " \n")
	}
	return lines
}

// FitToFont returns the book with its users' texts as the font can show them, and a
// warning for each that it cannot. It refuses a text that reads from right to left,
// which would come out backwards. Each paragraph of an introduction is left on one line.
func (b Book) FitToFont() (_ Book, warnings []string, err error) {
	fit := func(words, part string, whose error) string {
		what := locale.Error("export.text."+part, "whose", whose)
		fitted, missing := fitted(words)
		if rightToLeft(words) {
			err = cmp.Or(err, locale.Error("export.right-to-left", "text", what))
		} else if len(missing) > 0 {
			warnings = append(warnings, b.Say.Tell(locale.Error("export.font-lacks", "text", what, "characters", strings.Join(missing, ", "))))
		}
		return fitted
	}
	fitAll := func(title, author, introduction *string, whose error) {
		*title, *author = fit(*title, "title", whose), fit(*author, "author", whose)
		paragraphs := Paragraphs(*introduction)
		for i, words := range paragraphs {
			paragraphs[i] = fit(words, "introduction", whose)
		}
		*introduction = strings.Join(paragraphs, "\n")
	}
	fitAll(&b.Title, &b.Author, &b.Introduction, locale.Error("export.of.book"))
	b.Chapters, b.Entries = slices.Clone(b.Chapters), slices.Clone(b.Entries)
	for i := range b.Chapters {
		c := &b.Chapters[i]
		fitAll(&c.Title, &c.Author, &c.Introduction, locale.Error("export.of.chapter", "n", c.Start+1))
	}
	for i := range b.Entries {
		e := &b.Entries[i]
		fitAll(&e.Title, &e.Author, new(string), locale.Error("export.of.puzzle", "n", i+1, "input", Shown(e.Input)))
	}
	return b, warnings, err
}

// fitted returns a text on one line, with a question mark for each character that the
// font lacks and that has no plainer form. It names the first few of those.
func fitted(words string) (_ string, missing []string) {
	const mostNamed = 8
	var out strings.Builder
	// Accents typed apart from their letters are joined to them, as the font has them.
	for _, letter := range norm.NFC.String(locale.NoBreak(Shown(words))) {
		form := string(letter)
		if lacks(letter) || unicode.Is(unicode.Cf, letter) { // the font would print a soft hyphen
			form = plainer(letter)
		}
		if strings.ContainsFunc(form, lacks) {
			if name := fmt.Sprintf("%#U", letter); len(missing) < mostNamed && !slices.Contains(missing, name) {
				missing = append(missing, name)
			}
			form = "?"
		}
		out.WriteString(form)
	}
	return out.String(), missing
}

// plainer returns what stands in for a typographer's space, hyphen or ligature.
func plainer(letter rune) string {
	switch {
	case unicode.Is(unicode.Zs, letter):
		return "\u00a0"
	case unicode.In(letter, unicode.Cf, unicode.Variation_Selector):
		return ""
	case unicode.Is(unicode.Pd, letter):
		return "-"
	}
	return norm.NFKC.String(string(letter))
}
