// Package text reads text as people save it, and makes their words safe and
// helpful in messages. It knows nothing of the game.
package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// MaxBytes is the limit on a line, and on a document.
const MaxBytes = 1 << 20

// MaxSkipped is how much of an overlong line or document is passed over in search
// of the next one. It keeps an endless input from being read for ever.
const MaxSkipped = 16 * MaxBytes

var (
	// ErrTooLong is the error for a line over MaxBytes.
	ErrTooLong = errors.New("the line is longer than the limit of 1 MB")
	// ErrEndless follows ErrTooLong if the line is over MaxSkipped.
	ErrEndless = errors.New("a line is longer than 16 MB, so the rest is not read")
	// ErrBinary is the error for an input that is not text.
	ErrBinary = errors.New("this is not a text file: save it as plain text, in UTF-8")
)

// Line is a line of UTF-8 text without its ending.
type Line struct {
	Number int // from 1
	Text   string
}

// Watcher is a reader that wants to be told the first line that [Lines] reads as Windows-1252.
type Watcher interface{ ReadAsWindows1252(line int) }

// Lines yields each line as soon as its end arrives. It reads UTF-8, UTF-16, UTF-32
// with a byte order mark, and Windows-1252, with lines that end in LF, CRLF or CR.
//
// An error comes with the number of its line. [ErrTooLong] also comes with the line's
// start, and reading goes on; any other error is the last thing yielded.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := splitter{in: withoutWideLetters(r)}
		watcher, _ := r.(Watcher)
		for number := 1; ; number++ {
			raw, err := lines.next()
			if errors.Is(err, ErrTooLong) {
				if !yield(Line{number, decode(raw)}, err) {
					return
				}
				if err = lines.skip(); err == nil {
					continue
				}
			}
			switch {
			case err == nil:
				if watcher != nil && !utf8.Valid(raw) {
					watcher.ReadAsWindows1252(number)
					watcher = nil
				}
				if !yield(Line{number, decode(raw)}, nil) {
					return
				}
			case errors.Is(err, io.EOF):
				return
			default:
				yield(Line{Number: number}, err)
				return
			}
		}
	}
}

// withoutWideLetters converts to UTF-8 from UTF-16 or UTF-32, if the first bytes show one of them.
func withoutWideLetters(r io.Reader) *bufio.Reader {
	in := bufio.NewReader(r)
	start, err := in.Peek(2)
	if err != nil {
		// Peek consumed the error, and a terminal does not repeat its end of file.
		return bufio.NewReader(io.MultiReader(bytes.NewReader(start), failing{err}))
	}
	switch first, second := start[0], start[1]; {
	case first == 0xff && second == 0xfe || first != 0 && second == 0:
		if startsWith(in, "\xff\xfe\x00\x00") {
			return bufio.NewReader(utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM).NewDecoder().Reader(in))
		}
		return bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Reader(in))
	case first == 0xfe && second == 0xff || first == 0 && second != 0:
		return bufio.NewReader(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Reader(in))
	case first == 0 && startsWith(in, "\x00\x00\xfe\xff"):
		return bufio.NewReader(utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM).NewDecoder().Reader(in))
	}
	return in
}

func startsWith(in *bufio.Reader, prefix string) bool {
	start, _ := in.Peek(len(prefix))
	return string(start) == prefix
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// splitter cuts bytes into lines without ever waiting for the byte after a line's end.
type splitter struct {
	in      *bufio.Reader
	line    []byte
	afterCR bool
	ended   bool
}

// next returns a line that is valid until the next call.
func (s *splitter) next() ([]byte, error) {
	for s.line = s.line[:0]; !s.ended; {
		b, err := s.in.ReadByte()
		afterCR := s.afterCR
		s.afterCR = b == '\r'
		switch {
		case errors.Is(err, io.EOF):
			s.ended = true
		case err != nil:
			return nil, err
		case b == '\n' && afterCR:
		case b == '\n' || b == '\r':
			return s.line, nil
		case b == 0:
			return nil, ErrBinary
		case len(s.line) == MaxBytes:
			return s.line, ErrTooLong
		default:
			s.line = append(s.line, b)
		}
	}
	if len(s.line) == 0 {
		return nil, io.EOF
	}
	return s.line, nil
}

// skip passes over the rest of an overlong line.
func (s *splitter) skip() error {
	for range MaxSkipped / MaxBytes {
		if _, err := s.next(); !errors.Is(err, ErrTooLong) {
			return err
		}
	}
	return ErrEndless
}

// decode reads a line as UTF-8 if it can, and else as Windows-1252. It drops a byte
// order mark, which joining files leaves on any line, and DOS's end-of-file mark.
func decode(raw []byte) string {
	for bytes.HasPrefix(raw, []byte("\ufeff")) {
		raw = raw[len("\ufeff"):]
	}
	raw = bytes.TrimSuffix(raw, []byte("\x1a"))
	return AsUTF8(string(raw))
}

// AsUTF8 returns s as it is if it is UTF-8, and else read as Windows-1252.
func AsUTF8(s string) string {
	if !utf8.ValidString(s) {
		s, _ = charmap.Windows1252.NewDecoder().String(s) // every byte has a letter
	}
	return s
}
