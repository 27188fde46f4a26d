package job

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAnEditNamesTheFilesThatAreNotUTF8(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"pack.yaml": "title: \xc7\xe0\n",
		"a.yaml":    "position: simple:g:B\ntitle: \xe4\xe0\n",
		"b.yaml":    "position: simple:b:BG\ntitle: Été\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var places []string
	target := Target{Folder: dir, Notice: func(sentence string) {
		place, _, _ := strings.Cut(sentence, ": this is not UTF-8")
		places = append(places, filepath.Base(place))
	}}
	err := SetInPack(t.Context(), SetRequest{Target: target, Puzzle: "1", Words: Words{Author: new("Me")}})
	if want := []string{"pack.yaml:1", "a.yaml:2"}; err != nil || !slices.Equal(places, want) {
		t.Errorf("got %q and %v, want %q", places, err, want)
	}
}
