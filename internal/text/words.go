package text

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/hbollon/go-edlib"
)

// Pattern compiles an expression when it is first used, so that the program starts quickly.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Printable returns s with everything that could steer a terminal written as an
// escape such as \x1b: control characters, line breaks, marks of writing direction
// and bytes that are not UTF-8.
func Printable(s string) string {
	var out strings.Builder
	for len(s) > 0 {
		letter, size := utf8.DecodeRuneInString(s)
		if letter == utf8.RuneError && size == 1 || unicode.In(letter, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			out.WriteString(strings.Trim(strconv.QuoteToASCII(s[:size]), `"`))
		} else {
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

// Uncoloured returns s without the colour codes of text that was captured from a terminal.
func Uncoloured(s string) string {
	if !strings.Contains(s, "\x1b") {
		return s
	}
	return ansi.Strip(s)
}

// Plain returns s with full-width letters and every kind of space, tabs apart, as ordinary
// ones, and without the invisible characters that come with text copied from a web page.
func Plain(s string) string {
	return strings.Map(func(letter rune) rune {
		switch {
		case letter < utf8.RuneSelf:
			return letter
		case unicode.IsSpace(letter):
			return ' '
		case unicode.Is(unicode.Cf, letter):
			return -1
		case '！' <= letter && letter <= '～':
			return letter - '！' + '!'
		}
		return letter
	}, s)
}

// Unquote returns s without the spaces and the pairs of quotation marks around it.
func Unquote(s string) string {
	for {
		s = strings.TrimSpace(s)
		first, size := utf8.DecodeRuneInString(s)
		inside, closed := strings.CutSuffix(s[size:], closingMarks[first])
		if !closed || closingMarks[first] == "" {
			return s
		}
		s = inside
	}
}

var closingMarks = map[rune]string{'"': `"`, '\'': "'", '`': "`", '“': "”", '‘': "’", '«': "»"}

// Suggest returns the candidate that word is most likely a misspelling or the start
// of, in any letter case, or "" if none is close. The earliest wins a tie.
func Suggest(word string, candidates []string) string {
	word = strings.ToLower(word)
	letters := []rune(word)
	best, least := "", max(1, min((len(letters)+1)/3, 3))+1
	for _, candidate := range candidates {
		other := strings.ToLower(candidate)
		if len(letters) >= utf8.RuneCountInString(other)+least {
			continue
		}
		if edits := Distance(word, other); edits < least && edits < len(letters) {
			best, least = candidate, edits
		}
	}
	for _, candidate := range candidates {
		if best == "" && len(letters) >= 3 && strings.HasPrefix(strings.ToLower(candidate), word) {
			best = candidate
		}
	}
	return best
}

// Distance counts the letters to add, drop, change or swap to turn a into b.
func Distance(a, b string) int { return edlib.OSADamerauLevenshteinDistance(a, b) }

// OneLine returns a title or a name as it is shown: on one line, with one ordinary
// space for each run of spaces, tabs and line breaks, and none at either end. Spaces
// that forbid a break, as French sets before a colon, are the writer's, and stay.
func OneLine(s string) string {
	return strings.Join(strings.FieldsFunc(s, isBreakingSpace), " ")
}

func isBreakingSpace(letter rune) bool {
	return unicode.IsSpace(letter) && letter != '\u00a0' && letter != '\u2007' && letter != '\u202f'
}
