package testexec

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of the first of the named programs that is installed.
// If none is, it skips the test, or fails it under CI=true.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed, and CI=true requires it", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}
