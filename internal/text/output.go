package text

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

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

// OneLine returns a title or a name as it is shown: on one line, with one ordinary
// space for each run of spaces, tabs and line breaks, and none at either end. Spaces
// that forbid a break, as French sets before a colon, are the writer's, and stay.
func OneLine(s string) string {
	return strings.Join(strings.FieldsFunc(s, isBreakingSpace), " ")
}

func isBreakingSpace(letter rune) bool {
	return unicode.IsSpace(letter) && letter != '\u00a0' && letter != '\u2007' && letter != '\u202f'
}

// Names returns what each item is called. It is never nil, so that it is a list in JSON.
func Names[T any](items []T) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = fmt.Sprint(item)
	}
	return names
}

// Join returns the items' names with a separator between them.
func Join[T fmt.Stringer](items []T, separator string) string {
	return strings.Join(Names(items), separator)
}

// JoinSome puts a separator between those of some texts that are not empty.
func JoinSome(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}

// WithoutPath strips the operation and the path from an error, for a message that names them
// already. The commonest causes can then be told in any language.
func WithoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	errno, _ := err.(syscall.Errno) //nolint:errorlint // a wrapped one says more
	for i, known := range []error{fs.ErrNotExist, fs.ErrPermission, syscall.EISDIR, syscall.ENOTDIR} {
		if errors.Is(errno, known) {
			return locale.Error([]string{"input.absent", "input.forbidden", "input.folder", "input.not-folder"}[i], "cause", err)
		}
	}
	return err
}

// Width is the number of columns that wrapped text stays under.
const Width = 80

// Wrap joins words with a separator into whole lines of text. The first starts with
// first, and the others with indent. No words make no lines.
// A word is never broken, as ansi.Wordwrap would break c3-d4 or a narrow no-break space.
func Wrap(first, indent string, words []string, separator string) string {
	if len(words) == 0 {
		return ""
	}
	var lines strings.Builder
	line := first + words[0]
	for _, word := range words[1:] {
		if line += separator; ansi.StringWidth(line+word) >= Width {
			lines.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += word
	}
	return lines.String() + line + "\n"
}

// Paragraph wraps sentences at their ordinary spaces.
func Paragraph(sentences string) string {
	return Wrap("", "", strings.Split(sentences, " "), " ")
}

// JSONLine returns a value as JSON, with a line break after it. Strings are exact,
// but what JSON allows in them and a terminal would obey is escaped.
func JSONLine(value any) ([]byte, error) {
	var plain bytes.Buffer
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	escaped := make([]byte, 0, plain.Len())
	for _, letter := range plain.String() {
		if letter > '~' && unicode.In(letter, unicode.Cc, unicode.Bidi_Control) {
			escaped = fmt.Appendf(escaped, `\u%04x`, letter)
		} else {
			escaped = utf8.AppendRune(escaped, letter)
		}
	}
	return escaped, nil
}
