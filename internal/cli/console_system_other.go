//go:build !windows

package cli

import (
	"errors"
	"os"
	"syscall"
)

func enableEscapes(*os.File) bool { return true }

// ClosedPipe reports whether a write failed because its reader has gone.
func ClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
