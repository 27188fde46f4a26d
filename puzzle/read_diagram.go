package puzzle

import (
	"cmp"
	"errors"
	"slices"
	"strings"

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
		plain := plainLine(line)
		words := withoutComment(plain)
		var err error
		key, value, isCaption := captionOf(words)
		switch said, isSentence := sentenceOf(words); {
		case strings.TrimSpace(plain) == "":
			d.table.blank = line.Number
		case words == "":
		case isCaption:
			err = d.say(line.Number, key, value)
		case isSentence:
			err = d.readSentence(line.Number, said)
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

// sentence is what a line such as "Simple rule. Blue to move and win in 3." says.
type sentence struct{ variant, toMove, winner, winIn, saveIn string }

var sentencePattern = pattern(`^(?:(\pL+) rule|règle (\pL+))?[., ]*` +
	`(?:les? )?(?:(\pL+) (?:to move|to play|moves|plays|joue(?:nt)?)|trait (?:à|aux?) (\pL+)|(\pL+) (?:has won|a gagné)|(blue|green|bleu|vert) )?` +
	`[.,: ]*(?:and |et |to )?(?:(?:wins?|gagne(?:nt)?|gain)(?: (?:in|en) (\d+))?|(?:saves?|not lose|évite de perdre) (?:(?:in|en) (\d+)|(at once)))?` +
	`(?: moves?| coups?)?[.! ]*$`)

func sentenceOf(line string) (said sentence, found bool) {
	if !isProse(line) {
		return said, false
	}
	parts := sentencePattern().FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(line)), " "))
	if parts != nil {
		said = sentence{parts[1] + parts[2], parts[3] + parts[4] + parts[6], parts[5], parts[7], parts[8] + strings.Replace(parts[9], "at once", "1", 1)}
	}
	return said, said != sentence{}
}

func isSentence(line string) bool {
	_, found := sentenceOf(line)
	return found
}

func (d *draft) readSentence(line int, said sentence) error {
	if said.winner != "" {
		winner, err := ParseColour(said.winner)
		if said.toMove = winner.Other().String(); err != nil {
			return err
		}
	}
	return cmp.Or(d.say(line, "variant", said.variant), d.say(line, "to_move", said.toMove),
		d.say(line, "win_in", said.winIn), d.say(line, "save_in", said.saveIn))
}

// say takes what a line gives as the value of a key, if anything.
func (d *draft) say(line int, key, value string) error {
	if key == "" || value == "" {
		return nil
	}
	return d.keys().find(key).read(field{key, line, scalarOn(line, value)})
}
