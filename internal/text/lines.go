package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// MaxBytes is the limit on a line, and on a document.
const MaxBytes = 1 << 20

// MaxSkipped is how much of an overlong line or document is passed over in search
// of the next one. It keeps an endless input from being read for ever.
const MaxSkipped = 16 * MaxBytes

var (
	// ErrTooLong is the error for a line over MaxBytes.
	ErrTooLong = locale.Error("input.long-line")
	// ErrEndless is the error for a line over MaxSkipped.
	ErrEndless = locale.Error("input.endless-line")
	// ErrBinary is the error for an input that is not text.
	ErrBinary = locale.Error("input.binary")
)

// Decode returns bytes as text. A byte order mark decides their encoding. Without one
// it is UTF-8 if they are valid as that, and else it is guessed to be Windows-1252.
func Decode(data []byte) (text string, guessed bool) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // these decoders replace what they cannot read
	if guessed = !utf8.Valid(data); guessed {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return string(data), guessed
}

// Line is a line of UTF-8 text without its ending.
type Line struct {
	Number int // from 1
	Text   string
}

// Watcher is a reader that wants to be told the first line whose encoding [Lines] guesses.
type Watcher interface{ Guessed(line int) }

// Lines yields each line, decoded as by [Decode], as soon as its LF, CRLF or CR arrives.
// Only the first waits, for the three bytes that may be a byte order mark.
//
// An error comes with the number of its line. [ErrTooLong] also comes with the line,
// and reading goes on; any other error is the last thing yielded.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
		lines.Buffer(nil, MaxSkipped)
		lines.Split(atLineEnds())
		watcher, _ := r.(Watcher)
		number := 1
		for ; lines.Scan() && lines.Err() == nil; number++ {
			line, guessed := Decode(lines.Bytes()) // joining files leaves a mark on any line
			if guessed && watcher != nil {
				watcher.Guessed(number)
				watcher = nil
			}
			var err error
			if len(line) > MaxBytes {
				err = ErrTooLong
			}
			if !yield(Line{number, strings.TrimSuffix(line, "\x1a")}, err) { // DOS's end-of-file mark
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Line{Number: number}, ErrEndless)
		} else if err != nil {
			yield(Line{Number: number}, err)
		}
	}
}

// atLineEnds cuts lines without ever waiting to see whether an LF follows a CR.
func atLineEnds() bufio.SplitFunc {
	afterCR, searched := false, 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		searched = max(searched, start)
		end := searched + bytes.IndexAny(data[searched:], "\r\n\x00")
		switch {
		case end >= searched && data[end] == 0:
			return 0, nil, ErrBinary
		case end >= searched:
			afterCR, searched = data[end] == '\r', 0
			return end + 1, data[start:end], nil
		case atEOF && len(data) > start:
			searched = 0
			return len(data), data[start:], nil
		}
		searched = len(data)
		return 0, nil, nil
	}
}
