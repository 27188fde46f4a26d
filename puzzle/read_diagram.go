package puzzle

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// A diagram is a table with the lines that the show command prints around it:
//
//	Simple rule. Green to move.    the sentence
//	  a b                          the header
//	1 . B                          rows, which may start with their names
//	2 B G
//	Position: simple:g:1B/BG       captions
//
// All but the rows may be left out.

// readDiagram takes what a diagram says. It starts on the given line.
func (s *statements) readDiagram(start int, lines []text.Line) error {
	s.table = &table{line: start}
	for _, line := range lines {
		plain := plainLine(line)
		words := withoutComment(plain)
		var err error
		switch {
		case strings.TrimSpace(plain) == "":
			s.table.blank = line.Number
		case words == "":
		case isCaption(words):
			err = s.readCaption(line.Number, words)
		case isSentence(words):
			err = s.readSentence(line.Number, words)
		case isProse(words):
			err = strayLine(line.Number, words)
		default:
			err = s.table.add(line.Number, plain[:strings.Index(plain, words)+len(words)])
		}
		if err != nil {
			return faultAt(line.Number, CodeInvalidPosition, err)
		}
	}
	return s.table.locate()
}

var frenchCaptions = map[string]string{
	"maindebleu": "blue'shand", "maindevert": "green'shand", "tuilesisolées": "stranded", "tuiles": "tiles", "tuileseule": "lonetile",
}

// captionName returns what a line such as "Blue's hand: h d" is about, or "".
func captionName(line string) (name, value string) {
	name, value, found := strings.Cut(line, ":")
	name = strings.ReplaceAll(squeezed(name), "’", "'")
	switch name = cmp.Or(frenchCaptions[name], name); name {
	case "blue'shand", "green'shand", "stranded", "tiles", "lonetile", "position", "variant", "tomove":
		if found {
			return name, text.Unquote(value)
		}
	}
	return "", ""
}

func isCaption(line string) bool {
	name, _ := captionName(line)
	return name != ""
}

// readCaption passes over the hands and the stranded tiles, which follow from the table.
func (s *statements) readCaption(line int, caption string) error {
	switch name, value := captionName(caption); name {
	case "tiles":
		return s.faces.parse(line, strings.Trim(value, "[]"), ParseTileSet)
	case "lonetile":
		return s.loneTile.parse(line, value, ParseLoneTile)
	case "variant":
		return s.variant.parse(line, value, ParseVariant)
	case "tomove":
		return s.toMove.parse(line, value, ParseColour)
	case "position":
		if s.oneLine.given {
			return faultf(line, CodeAmbiguous, "the position is given twice, here and on line %d: keep one", s.oneLine.line)
		}
		return s.oneLine.set(line, value)
	}
	return nil
}

// sentenceParts splits "Simple rule. Blue to move.", or its French, into what it says.
// Either half may be missing.
func sentenceParts(line string) (variant, toMove, winner string, ok bool) {
	words := strings.FieldsFunc(strings.ToLower(line), func(letter rune) bool {
		return unicode.IsSpace(letter) || letter == '.' || letter == ','
	})
	if len(words) >= 2 && words[1] == "rule" {
		variant, words = words[0], words[2:]
	} else if len(words) >= 2 && words[0] == "règle" {
		variant, words = words[1], words[2:]
	}
	switch {
	case len(words) == 0:
		return variant, "", "", variant != ""
	case slices.Equal(words[1:], []string{"to", "move"}), slices.Equal(words[1:], []string{"to", "play"}):
		return variant, words[0], "", true
	case len(words) == 3 && words[0] == "trait" && words[1] == "à":
		return variant, words[2], "", true
	case slices.Equal(words[1:], []string{"has", "won"}), slices.Equal(words[1:], []string{"a", "gagné"}):
		return variant, "", words[0], true
	}
	return "", "", "", false
}

func isSentence(line string) bool {
	_, _, _, ok := sentenceParts(line)
	return ok
}

func (s *statements) readSentence(line int, sentence string) error {
	variant, toMove, winner, _ := sentenceParts(sentence)
	if variant != "" {
		if err := s.variant.parse(line, variant, ParseVariant); err != nil {
			return err
		}
	}
	if toMove+winner == "" {
		return nil
	}
	return s.toMove.parse(line, toMove+winner, func(word string) (Colour, error) {
		colour, err := ParseColour(word)
		if winner != "" {
			colour = colour.Other()
		}
		return colour, err
	})
}
