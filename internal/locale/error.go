package locale

import (
	"errors"
	"slices"
	"strings"
)

// message is an error whose sentence is not yet put in a language.
type message struct {
	id    string
	pairs []any
}

// Error returns an error whose text is a message, with parts as for [Words.Say]. Its
// Error method speaks English, and [Words.Tell] any language. A part that is itself an
// error is wrapped, and told in the same language. So an Error can stand for a word too.
func Error(id string, pairs ...any) error { return &message{id, pairs} }

func (m *message) Error() string { return m.in(English()) }

func (m *message) Unwrap() (causes []error) {
	for _, part := range m.pairs {
		if cause, isError := part.(error); isError {
			causes = append(causes, cause)
		}
	}
	return causes
}

func (m *message) in(w *Words) string {
	pairs := slices.Clone(m.pairs)
	for i, part := range pairs {
		if cause, isError := part.(error); isError {
			pairs[i] = w.Tell(cause)
		}
	}
	return w.Say(m.id, pairs...)
}

// Tell returns the text of an error in this language, as far as it was made by [Error].
// What other wrappers put around that, such as a file's name, stays as it is.
func (w *Words) Tell(err error) string {
	if m, found := errors.AsType[*message](err); found && w != English() {
		return strings.Replace(err.Error(), m.Error(), m.in(w), 1)
	}
	return err.Error()
}
