package server

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/adrg/xdg"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

const testKey = "KEY"

// book is a pack as a person keeps it: comments, chapters, and the hardest puzzles first.
var book = map[string]string{
	"pack.yaml": "# mine\ntitle: Book\npuzzles: [a.yaml, b.yaml, c.yaml, d.yaml]\nchapters:\n  - {title: One, first: a.yaml}\n  - {title: Two, first: c.yaml, introduction: Harder}\n",
	"a.yaml":    "position: " + example + " # the first\nwin_in: 3\ndifficulty: 4\n",
	"b.yaml":    "position: simple:g:GBBBB/1GG\nsave_in: 1\ndifficulty: 1\n",
	"c.yaml":    "position: simple:g://3G/2G2GG/3GBB1B/2B1BB/3G\nwin_in: 2\ndifficulty: 3\n",
	"d.yaml":    "position: simple:b://4BG/3G1BG/2GBBG2B/2B2BBGG/4BGG\nwin_in: 2\ndifficulty: 2\n",
}

// keeper edits a folder, through a new server for each request.
type keeper struct {
	*testing.T
	folder string
}

func keep(t *testing.T, files map[string]string) keeper {
	k := keeper{t, filepath.Join(t.TempDir(), "book")}
	for name, content := range files {
		k.write(name, content)
	}
	return k
}

func (k keeper) write(name, content string) {
	_ = os.MkdirAll(k.folder, 0o700)
	if err := os.WriteFile(filepath.Join(k.folder, name), []byte(content), 0o600); err != nil {
		k.Fatal(err)
	}
}

func (k keeper) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(k.folder, name))
	return string(content)
}

func (k keeper) ask(route string, body any) []object {
	handler := Handler(job.Pool{Engine: solver.Search}, k.folder, testKey)
	return linesOf(k.T, ask(handler, "POST", "/workbench/"+route, body, "Authorization", "Bearer "+testKey))
}

// listed returns the pack as the commands read it: each file, and its chapter.
func (k keeper) listed() (files []string) {
	for item := range pack.Items(k.Context(), []string{k.folder}, pack.Options{}) {
		if item.Err == nil {
			files = append(files, strings.TrimSuffix(filepath.Base(item.Input), ".yaml")+":"+job.Listed(item).Chapter)
		}
	}
	return files
}

func (k keeper) edit(change object, want string) {
	k.Helper()
	answer := k.ask("pack", change)[0]
	if got := strings.Join(k.listed(), " "); got != want || answer["error"] != nil || len(answer["puzzles"].([]any)) != len(k.listed()) {
		k.Fatalf("after %v the folder holds %q, want %q; the answer is %v", change, got, want, answer)
	}
}

func zipped(files map[string]string, prefix string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range files {
		file, _ := archive.Create(prefix + name)
		_, _ = file.Write([]byte(content))
	}
	_ = archive.Close()
	return out.Bytes()
}

func TestEditsChangeTheFolderAndAreUndoneInTurn(t *testing.T) {
	k := keep(t, book)
	undo := object{"undo": true}
	k.edit(object{"drop": []string{"a.yaml"}}, "b:One c:Two d:Two")
	k.edit(object{"drop": []string{"a.yaml"}}, "b:One c:Two d:Two") // from a tab that is behind
	k.edit(object{"sort": true}, "b:One d:Two c:Two")
	k.edit(object{"drop": []string{"b.yaml", "c.yaml", "d.yaml"}}, "")
	k.edit(undo, "b:One d:Two c:Two")
	k.edit(undo, "b:One c:Two d:Two")
	k.edit(undo, "a:One b:One c:Two d:Two")
	k.edit(undo, "a:One b:One c:Two d:Two")
	k.edit(object{"move": "a.yaml", "to": "c.yaml"}, "b:One c:Two a:Two d:Two")
	k.edit(object{"author": "Me"}, "b:One c:Two a:Two d:Two")
	if list := k.read("pack.yaml"); k.read("a.yaml") != book["a.yaml"] || !strings.Contains(list, "# mine") || !strings.Contains(list, "Harder") || !strings.Contains(list, "author: Me") {
		t.Errorf("the files are now:\n%s\n%s", list, k.read("a.yaml"))
	}

	// What a command has done since is left as it is.
	k.edit(object{"drop": []string{"c.yaml"}}, "b:One a:Two d:Two")
	if err := pack.Edit(t.Context(), pack.Target{Folder: k.folder}, func(e *pack.Editor) error { e.Remove([]string{"b.yaml"}); return nil }); err != nil {
		t.Fatal(err)
	}
	k.edit(undo, "c:Two a:Two d:Two")
}

func TestDropsDuringGeneratingAllStand(t *testing.T) {
	k := keep(t, book)
	var tabs sync.WaitGroup
	var found []object
	tabs.Go(func() { found = k.ask("pack/generate", object{"count": 4, "win_in": 2, "phase": "placing", "seed": 1}) })
	for _, file := range []string{"a.yaml", "b.yaml", "d.yaml"} {
		tabs.Go(func() { k.ask("pack", object{"drop": []string{file}}) })
	}
	tabs.Wait()
	want := []string{"c:Two"}
	for _, line := range found {
		want = append(want, fmt.Sprint(line["id"], ":Two"))
	}
	if got := k.listed(); len(found) != 4 || !slices.Equal(got, want) {
		t.Fatalf("the folder holds %v, after %v", got, found)
	}
	k.ask("pack", object{"drop": []string{fmt.Sprint(found[0]["id"], ".yaml")}})
	if again := k.ask("pack/generate", object{"count": 1, "win_in": 2, "phase": "placing", "seed": 1}); again[0]["id"] == found[0]["id"] || len(k.listed()) != 5 {
		t.Errorf("the same seed gave %v, and %v had been dropped", again, found[0])
	}
}

func TestAZipComesBackWithItsWordsAndChapters(t *testing.T) {
	handler := Handler(job.Pool{Engine: solver.Search}, keep(t, book).folder, testKey)
	downloaded := ask(handler, "POST", "/workbench/pack/export", object{"format": "zip"}, "Authorization", "Bearer "+testKey).Body.Bytes()
	for _, archive := range [][]byte{downloaded, zipped(book, "by hand/")} {
		k := keep(t, nil)
		answer := k.ask("pack/upload", object{"name": "book.zip", "content": archive})
		got, list := k.listed(), k.read("pack.yaml")
		if len(got) != 4 || !strings.HasSuffix(got[1], ":One") || !strings.HasSuffix(got[2], ":Two") || !strings.Contains(list, "title: Book") || !strings.Contains(list, "Harder") {
			t.Fatalf("the answer is %v, and the folder holds %v:\n%s", answer, got, list)
		}
	}
}

func TestWhatIsLeftOutIsNamedInThePersonsLanguage(t *testing.T) {
	k := keep(t, book)
	for content, want := range map[string]string{cooked: "x.txt", example: "x.txt", "simple:b:BBB": "Bleu", "PK broken": "endommagé"} {
		answer := k.ask("pack/upload?lang=fr", object{"name": "x.txt", "content": []byte(content)})[0]
		if said := fmt.Sprint(answer["left_out"], answer["error"]); !strings.Contains(said, want) || strings.Contains(said, " the ") || len(k.listed()) != 4 {
			t.Errorf("%s: the answer is %v", content, answer)
		}
	}
	bomb := zipped(map[string]string{"a.yaml": strings.Repeat(" ", maxUnzipped+1)}, "")
	if answer := k.ask("pack/upload", object{"name": "x.zip", "content": bomb})[0]; answer["code"] != "limit" {
		t.Errorf("a zip past the limit: %v", answer)
	}
}

func TestNoEditReachesOutsideTheFolder(t *testing.T) {
	k := keep(t, book)
	k.write("../other.yaml", book["a.yaml"])
	k.write(undoFile, `[{"dropped": ["../../other.yaml"]}, {"order": ["../other.yaml"]}]`)
	for _, name := range []string{"../other.yaml", filepath.Join(k.folder, "../other.yaml"), "pack.yaml", "*.yaml", "1", ""} {
		for _, change := range []object{{"drop": []string{name}}, {"move": name, "to": "d.yaml"}, {"undo": true}} {
			k.edit(change, "a:One b:One c:Two d:Two")
		}
	}
	k.ask("pack/upload", object{"name": "../x.zip", "content": zipped(map[string]string{"x.yaml": "position: simple:b:BGGGG/1BB\nsave_in: 1", "pack.yaml": "puzzles: [../other.yaml]"}, "../")})
	if beside, _ := os.ReadDir(filepath.Dir(k.folder)); len(beside) != 2 || k.read("../other.yaml") != book["a.yaml"] {
		t.Errorf("beside the folder there is %v", beside)
	}
}

func TestThePackNeedsItsKey(t *testing.T) {
	k := keep(t, nil)
	handler := Handler(job.Pool{}, k.folder, testKey)
	for _, route := range []string{"", "/upload", "/generate", "/export"} {
		for _, given := range []string{"", "Bearer ", "Bearer key"} {
			response := ask(handler, "POST", "/workbench/pack"+route+"?key="+testKey, object{}, "Authorization", given)
			if response.Code != http.StatusForbidden || linesOf(t, response)[0]["code"] != "no-key" {
				t.Errorf("pack%s with %q: status %d", route, given, response.Code)
			}
		}
	}
	k.edit(object{}, "")
	if _, err := os.Stat(k.folder); err == nil {
		t.Error("the folder was made, though nothing was added")
	}
}

func TestTheKeyLastsWhileOnlyItsOwnerCanReadIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no such modes")
	}
	data := t.TempDir()
	t.Setenv("XDG_DATA_HOME", data)
	xdg.Reload()
	file := filepath.Join(data, "fivefive", "key")
	first, _ := Key()
	second, _ := Key()
	_ = os.Chmod(file, 0o644)
	third, err := Key()
	if info, _ := os.Stat(file); err != nil || len(first) < 20 || second != first || third == first || info.Mode().Perm() != 0o600 {
		t.Errorf("the keys are %s, %s and %s: %v", first, second, third, err)
	}
}
