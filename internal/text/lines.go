package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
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

// EncodeLike returns a text with the byte order mark of a file, if it has one, and in its encoding.
func EncodeLike(file []byte, text string) []byte {
	for _, marked := range []encoding.Encoding{
		unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if data, err := marked.NewEncoder().Bytes([]byte(text)); err == nil && bytes.HasPrefix(file, data[:2]) {
			return data
		}
	}
	return []byte(text)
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
		in := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
		watcher, _ := r.(Watcher)
		for number, last := 1, new(byte); ; number++ {
			data, err := readLine(in, last)
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				yield(Line{Number: number}, WithoutPath(err))
				return
			}
			line, guessed := Decode(data) // joining files leaves a mark on any line
			if guessed && watcher != nil {
				watcher.Guessed(number)
				watcher = nil
			}
			if len(line) > MaxBytes {
				err = ErrTooLong
			}
			if !yield(Line{number, strings.TrimSuffix(line, "\x1a")}, err) { // DOS's end-of-file mark
				return
			}
		}
	}
}

// readLine keeps the last byte that it read, so that it need not wait to see whether an LF follows a CR.
func readLine(in *bufio.Reader, last *byte) (line []byte, err error) {
	for len(line) <= MaxSkipped {
		afterCR := *last == '\r'
		switch *last, err = in.ReadByte(); {
		case errors.Is(err, io.EOF) && line != nil:
			return line, nil
		case err != nil:
			return nil, err
		case *last == 0:
			return nil, ErrBinary
		case *last == '\r', *last == '\n' && !afterCR:
			return line, nil
		case *last != '\n':
			line = append(line, *last)
		}
	}
	return nil, ErrEndless
}
