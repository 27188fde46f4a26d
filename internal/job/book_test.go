package job

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

func TestABooksWordsAndChapters(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{"shelf/a/1", "shelf/a/2", "shelf/a/3", "shelf/b/1", "titled/c/1", "plain/1"} {
		files[name+".yaml"] = &fstest.MapFile{Data: []byte("position: simple:g:B")}
	}
	for folder, pack := range map[string]string{
		"shelf/a": "title: >\n  My\n  steps\nauthor: The club\nintroduction: Hello\npuzzles: [1.yaml, 2.yaml, 3.yaml]\n" +
			"chapters: [{title: Blocks, introduction: Stop, first: 2.yaml, translations: {fr: {title: Parades}}}]",
		"shelf/b":  "title: More",
		"titled":   "title: All\nauthor: Me\nintroduction: Welcome",
		"titled/c": "title: Only",
	} {
		files[folder+"/pack.yaml"] = &fstest.MapFile{Data: []byte(pack)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	french, err := locale.For("fr")
	if err != nil {
		t.Fatal(err)
	}
	for arg, want := range map[string]string{
		"shelf/a": "My steps|The club|Hello|[{   0 1} {Parades  Stop 1 2}]",
		"shelf/b": "More|||[]",
		"shelf":   "Problèmes de 5/5|||[{My steps The club Hello 0 1} {My steps – Parades The club Stop 1 2} {More   3 1}]",
		"titled":  "All|Me|Welcome|[{Only   0 1}]",
		"plain":   "Problèmes de 5/5|||[]",
	} {
		book := NewBook(nil, slices.Collect(pack.Items(t.Context(), []string{filepath.Join(dir, arg)}, pack.Options{})), french)
		if got := fmt.Sprintf("%s|%s|%s|%v", book.Title, book.Author, book.Introduction, book.Chapters); got != want {
			t.Errorf("%s:\n got %s\nwant %s", arg, got, want)
		}
	}
}
