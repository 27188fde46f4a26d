package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestLinesFromManyGoroutinesStayWhole(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	const writers, lines = 4, 500
	c := New(file, file, func() { t.Error("a write failed") })
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			for range lines {
				c.Printf("result\n")
				c.Progress("working")
				c.Notef("note")
			}
		})
	}
	all.Wait()
	if err := errors.Join(c.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	written, _ := os.ReadFile(file.Name())
	if got := string(written); strings.Count(got, "result\n") != writers*lines || len(got) != writers*lines*len("result\nnote\n") {
		t.Errorf("the output is garbled:\n%s", got)
	}
}
