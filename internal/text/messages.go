package text

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Names returns what each item is called. It is never nil, so that it is a list in JSON.
func Names[T fmt.Stringer](items []T) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return names
}

// Join returns the items' names with a separator between them.
func Join[T fmt.Stringer](items []T, separator string) string {
	return strings.Join(Names(items), separator)
}

// WithoutPath strips the operation and the path from an error, for a message that names them
// already. The commonest causes can then be told in any language.
func WithoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	for id, known := range map[string]error{"absent": fs.ErrNotExist, "forbidden": fs.ErrPermission, "folder": syscall.EISDIR} {
		if errno, ok := err.(syscall.Errno); ok && errors.Is(errno, known) { //nolint:errorlint // a wrapped one says more
			return locale.Error("input."+id, "cause", err)
		}
	}
	return err
}
