package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/hbollon/go-edlib"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Pattern compiles an expression when it is first used, so that the program starts quickly.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Groups returns what the named groups of a pattern match first in s. Groups that match nothing are left out.
func Groups(pattern *regexp.Regexp, s string) map[string]string {
	groups := map[string]string{}
	for i, found := range pattern.FindStringSubmatch(s) {
		if name := pattern.SubexpNames()[i]; name != "" && found != "" {
			groups[name] = found
		}
	}
	return groups
}

// Plain returns s with full-width letters and every kind of space, tabs apart, as ordinary
// ones, and without a terminal's colour codes or the invisible characters of a web page.
func Plain(s string) string {
	if strings.Contains(s, "\x1b") {
		s = ansi.Strip(s)
	}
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

// OneOf returns a parser of some values, by the lower-case words that they print as, in any letter case.
func OneOf[T any](values ...T) func(string) (T, error) {
	return func(word string) (none T, _ error) {
		names := Names(values)
		if i := slices.Index(names, strings.ToLower(strings.TrimSpace(word))); i >= 0 {
			return values[i], nil
		}
		err := locale.Error("input.choice", "word", strconv.Quote(word), "choices", strings.Join(names, ", "))
		if near := Suggest(word, names); near != "" {
			err = locale.Error("input.misspelt", "fault", err, "near", near)
		}
		return none, err
	}
}

// Number returns a parser of the whole numbers from least to most, in decimal. Neither may be negative.
func Number[T int | uint64](least, most T) func(string) (T, error) {
	return func(word string) (T, error) {
		n, err := strconv.ParseUint(strings.TrimSpace(word), 10, 64)
		if err != nil || n < uint64(least) || n > uint64(most) {
			return 0, locale.Error("input.number", "word", strconv.Quote(word), "least", least, "most", most)
		}
		return T(n), nil
	}
}
