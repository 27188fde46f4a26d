package puzzle

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// A diagram is a table with the lines that the show command prints around it:
//
//	Simple rule. Green to move.    the sentence, which may set a task too
//	  a b                          the header
//	1 . B                          rows, which may start with their names
//	2 B G
//	Position: simple:g:1B/BG       captions
//
// All but the rows may be left out.

// readDiagram takes what a diagram says. It starts on the given line.
func (d *draft) readDiagram(start int, lines []text.Line) error {
	d.table, d.tableLine = new(table), start
	for _, line := range lines {
		plain := text.Plain(line.Text)
		words := withoutComment(plain)
		var err error
		switch key, value, isCaption := captionOf(words); {
		case strings.TrimSpace(plain) == "":
			d.table.blank = line.Number
		case words == "":
		case isCaption:
			err = d.say(line.Number, map[string]string{key: value})
		case isSentence(words):
			err = d.say(line.Number, sentenceOf(words))
		case isProse(words):
			err = strayLine(line)
		default:
			err = d.table.add(line.Number, plain[:strings.Index(plain, words)+len(words)])
		}
		if err != nil {
			return faultAt(line.Number, CodeInvalidPosition, err)
		}
	}
	return d.table.locate()
}

func strayLine(line text.Line) error {
	if key := keyOf(content(line)); key != "" {
		return faultAt(line.Number, CodeSyntax, locale.Error("read.key-in-rows", "key", key))
	}
	return faultAt(line.Number, CodeSyntax, locale.Error("read.stray-line", "text", quoteShort(content(line))))
}

// bareDiagrams reads some lines that are outside any document. Blank lines mean nothing
// inside a diagram, so they part diagrams only if no other reading is valid.
func bareDiagrams(lines []text.Line, options ReadOptions) (parts []draft) {
	if !slices.ContainsFunc(lines, func(line text.Line) bool { return isDrawn(content(line)) }) {
		for _, line := range lines {
			if words := content(line); words != "" && !isSentence(words) {
				parts = append(parts, draft{err: strayLine(line)})
			}
		}
		if parts == nil {
			return refused(strayLine(lines[0]))
		}
		return parts
	}
	read := func(lines []text.Line) (d draft, fits bool) {
		d.line = lines[0].Number
		if d.err = d.readDiagram(d.line, lines); d.err != nil {
			return d, false
		}
		_, err := d.puzzle(options)
		return d, len(d.table.rows) > 1 && strings.ContainsAny(d.table.cells(), "BGVbgv") && (err == nil || errors.Is(err, errWhoMoves))
	}
	whole, wholeFits := read(lines)
	for _, paragraph := range paragraphs(lines) {
		part, fits := read(paragraph)
		if parts = append(parts, part); !fits {
			return []draft{whole}
		}
	}
	if len(parts) > 1 && wholeFits {
		return refused(faultAt(parts[1].line-1, CodeAmbiguous, locale.Error("read.blank-in-diagram")))
	}
	return parts
}

// paragraphs splits lines at blank ones, and drops comments.
func paragraphs(lines []text.Line) (parts [][]text.Line) {
	open := false
	for _, line := range lines {
		switch {
		case withPlainIndent(line.Text) == "":
			open = false
		case content(line) == "":
		case open:
			parts[len(parts)-1] = append(parts[len(parts)-1], line)
		default:
			parts, open = append(parts, []text.Line{line}), true
		}
	}
	return parts
}

// say takes the values that a line gives to some keys.
func (d *draft) say(line int, values map[string]string) (err error) {
	for _, k := range d.keys() {
		if value := values[k.name]; value != "" {
			err = cmp.Or(err, k.read(field{k.name, line, scalarOn(line, value)}))
		}
	}
	return err
}

// The rest of this file tells what kind of line a line is meant to be, whether or not it is correct.

// pattern is short for text.Pattern, which this package uses throughout.
var pattern = text.Pattern

// content returns a line without its comment and its outer spaces.
func content(line text.Line) string { return withoutComment(text.Plain(line.Text)) }

// withoutComment drops a comment that starts with #, or a whole line that starts
// with "// ", and the spaces around what is left.
func withoutComment(line string) string {
	if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") || strings.HasPrefix(line, "// ") && !isDrawn(line) {
		return ""
	}
	line, _, _ = strings.Cut(line, " #")
	line, _, _ = strings.Cut(line, "\t#")
	return strings.TrimSpace(line)
}

// listEntry returns the content of a line of a list without the quotes and separators that a spreadsheet adds.
func listEntry(words string) string { return text.Unquote(strings.TrimRight(words, ",; \t")) }

// isOneLine reports whether a line has the look of a one-line position, right or wrong.
func isOneLine(words string) bool {
	first, rest, found := strings.Cut(words, ":")
	if !found || namesVariant(words) {
		return found
	}
	if keyOf(words) != "" || isUserKey(first) || strings.ContainsAny(first, " \t\"'{[") {
		return false
	}
	return strings.Contains(rest, ":") && strings.IndexFunc(rest, unicode.IsSpace) != 0
}

// keyOf returns the key of a puzzle file that a line starts with, or "".
func keyOf(words string) string {
	if before, _, found := strings.Cut(strings.TrimPrefix(words, "- "), ":"); found {
		return puzzleKeys.spelt(text.Unquote(before))
	}
	return ""
}

func namesVariant(words string) bool {
	first, _, _ := strings.Cut(words, ":")
	_, err := ParseVariant(first)
	return err == nil
}

func startsFlow(words string) bool {
	return strings.IndexAny(strings.TrimSpace(words), "{[") == 0
}

func startsYAML(words string) bool {
	return strings.Contains(words, ":") || strings.HasPrefix(words, "- ") || strings.HasPrefix(words, "--- ")
}

// isDrawn reports whether a line has the look of a row or a header, right or wrong.
func isDrawn(line string) bool {
	if _, isHeader := headerStart(line); isHeader && len(strings.TrimSpace(line)) > 1 {
		return true
	}
	return strings.TrimSpace(line) != "" && strings.Trim(line, tileLetters+"xX0123456789/ \t"+emptyMarks+decoration) == ""
}

// otherWord matches two letters of one word that are not those of tiles.
var otherWord = pattern(`[^\PL` + tileLetters + `]\S*[^\PL` + tileLetters + `]`)

// isProse reports whether a line has a word that is no attempt at tiles, as a title would.
func isProse(line string) bool { return otherWord().MatchString(line) && !isDrawn(line) }

// captions maps the squeezed name of each caption, in English and French, to the key that says
// the same. The hands and the stranded tiles follow from the table, so they have none.
var captions = map[string]string{
	"position": "position", "variant": "variant", "tomove": "to_move",
	"tiles": "tiles", "tuiles": "tiles", "lonetile": "lone_tile", "tuileseule": "lone_tile",
	"blue'shand": "", "green'shand": "", "maindebleu": "", "maindevert": "", "stranded": "", "tuilesisolées": "",
}

// captionOf splits a line such as "Blue's hand: h d".
func captionOf(line string) (key, value string, isCaption bool) {
	name, value, found := strings.Cut(line, ":")
	if found {
		key, isCaption = captions[strings.ReplaceAll(squeezed(name), "’", "'")]
	}
	return key, strings.Trim(text.Unquote(value), "[]"), isCaption
}

func isCaption(line string) bool {
	_, _, found := captionOf(line)
	return found
}

// sentence matches a line such as "Simple rule. Blue to move and win in 3.", with a group for each key that it may give.
var sentence = pattern(`^(?:(?P<variant>\pL+) rule|règle (?P<variant>\pL+))?[., ]*(?:les? )?` +
	`(?:(?P<to_move>\pL+) (?:to move|to play|moves|plays|joue(?:nt)?)|trait (?:à|aux?) (?P<to_move>\pL+)|` +
	`(?P<winner>\pL+) (?:has won|a gagné)|(?P<to_move>blue|green|bleu|vert) )?[.,: ]*(?:and |et |to )?` +
	`(?:(?:wins?|gagne(?:nt)?|gain)(?: (?:in|en) (?P<win_in>\d+))?|(?:saves?|not lose|avoid losing|évite de perdre) (?:in|en) (?P<save_in>\d+))?` +
	`(?: moves?| coups?)?[.! ]*$`)

// sentenceOf returns the keys that a sentence gives, with their values. Any other line gives none.
func sentenceOf(line string) map[string]string {
	if !isProse(line) {
		return nil
	}
	said := text.Groups(sentence(), strings.Replace(strings.Join(strings.Fields(strings.ToLower(line)), " "), "at once", "in 1", 1))
	if winner, known := colours[said["winner"]]; known {
		said["to_move"] = winner.Other().String()
	}
	delete(said, "winner")
	return said
}

func isSentence(line string) bool { return len(sentenceOf(line)) > 0 }
