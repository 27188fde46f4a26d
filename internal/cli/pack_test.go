package cli

import (
	"encoding/base64"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/server"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// scribble writes comments and keys of the user's own all over the files of a pack.
func scribble(t *testing.T, dir string, source testpos.Source) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
	must(t, err)
	for _, path := range paths {
		text := "x-first: {b: 1,   a: '2'}\n"
		for i, line := range slices.Collect(strings.Lines(textOf(t, path))) {
			if isRow := strings.HasPrefix(line, "  ."); !isRow && source.IntN(2) == 0 {
				line = strings.TrimSuffix(line, "\n") + "  # beside " + strconv.Itoa(i) + ".\n"
			} else if !isRow && source.IntN(2) == 0 {
				line = "\n" + line[:len(line)-len(strings.TrimLeft(line, " "))] + "# above " + strconv.Itoa(i) + ".\n" + line
			}
			text += line
		}
		must(t, os.WriteFile(path, []byte(text+"# last 0.\n"), 0o666))
	}
}

// usersWork finds what scribble wrote, and the keys that no command of the test may touch.
var usersWork = regexp.MustCompile(`(?m)# \w+ \d+\.|^x-.*|^(variant|to_move|table|generator|options|seed|chapters|puzzles):|introduction: Kept`)

// editInWorkbench sends requests as the browser does. Each is a body, after any more of the route.
func editInWorkbench(t *testing.T, dir string, requests []string) {
	t.Helper()
	for _, request := range requests {
		route, body, _ := strings.Cut(request, "{")
		post := httptest.NewRequest("POST", "http://localhost/workbench/pack"+strings.TrimSpace(route), strings.NewReader("{"+body))
		post.Header.Set("Authorization", "Bearer key")
		response := httptest.NewRecorder()
		if server.Handler(job.Pool{}, dir, "key").ServeHTTP(response, post); strings.Contains(response.Body.String(), `"error"`) {
			t.Fatalf("%s: %s", request, response.Body)
		}
	}
}

// Whatever command or edit of the workbench writes in a pack, only what it was asked to change changes.
func TestEveryWritingCommandKeepsTheUsersWork(t *testing.T) {
	const other = "simple:b:GBBBB/GG1G"
	source := testpos.NewSource(1)
	sameWords := func(a, b puzzle.Chapter) bool { return a.Title == b.Title && a.Introduction == b.Introduction }
	for _, first := range [][]string{
		{"generate", "--variant", "advanced", "--phase", "placing", "--win-in", "1", "--count", "5", "--seed", "7", "--engine", "search", "--title", "First"},
		{"pack", "build", "--win-in", "2", "--count", "5", "--title", "First", "course"},
	} {
		made := filepath.Join(t.TempDir(), "made")
		run := func(dir string, args ...string) {
			t.Helper()
			args = slices.Clone(args)
			for i := range args {
				args[i] = strings.ReplaceAll(args[i], "PACK", dir)
			}
			if args[0] == "serve" {
				editInWorkbench(t, dir, args[2:])
			} else if end := runProgram(t, "", args...); end.code != 0 {
				t.Fatalf("%v: %v", args, end)
			}
		}
		first = append(first, "--out", "PACK")
		run(made, first...)
		run(made, "pack", "set", "PACK", "--title", "Renamed")
		run(made, "pack", "set", "PACK", "--chapter", "Later", "--first", "3", "--introduction", "Kept")
		run(made, "pack", "move", "PACK", "5", "--to", "1")
		scribble(t, made, source)
		run(made, "pack", "remove", "PACK", "2")
		before, _ := pack.Existing(made)
		for _, c := range []struct {
			args  []string
			order []int // of the four puzzles that were there, with 0 for a new one
		}{
			{first, []int{1, 2, 3, 4}},
			{[]string{"pack", "build", "--out", "PACK", "PACK"}, []int{1, 2, 3, 4}},
			{[]string{"pack", "build", "--out", "PACK", "--keep-order", "PACK"}, []int{1, 2, 3, 4}},
			{[]string{"pack", "build", "--out", "PACK", "--keep-order", "--count", "2", "PACK"}, []int{1, 2}},
			{[]string{"pack", "add", "PACK", other, "--to", "2"}, []int{1, 0, 2, 3, 4}},
			{[]string{"polish", "--out", "PACK", "--count", "1", other}, []int{1, 2, 3, 4, 0}},
			{[]string{"pack", "move", "PACK", "3", "--to", "1"}, []int{3, 1, 2, 4}},
			{[]string{"pack", "remove", "PACK", "3"}, []int{1, 2, 4}},
			{[]string{"pack", "restore", "PACK"}, []int{1, 0, 2, 3, 4}},
			{[]string{"pack", "set", "PACK", "--title", "Part 1: #1", "--author", "X"}, []int{1, 2, 3, 4}},
			{[]string{"pack", "set", "PACK", "--puzzle", "2", "--author", "X"}, []int{1, 2, 3, 4}},
			{[]string{"pack", "set", "PACK", "--chapter", "1", "--lang", "fr", "--title", "Ensuite"}, []int{1, 2, 3, 4}},
			{[]string{"serve", "generate", `/generate {"win_in": 1, "count": 1, "seed": 1}`}, []int{1, 2, 3, 4, 0}},
			{[]string{"serve", "add", fmt.Sprintf(`/upload {"content": %q}`, base64.StdEncoding.EncodeToString([]byte(other)))}, []int{1, 2, 3, 4, 0}},
			{[]string{"serve", "move", fmt.Sprintf(`{"move": %q, "to": %q}`, before.Puzzles[2], before.Puzzles[0])}, []int{3, 1, 2, 4}},
			{[]string{"serve", "remove", fmt.Sprintf(`{"drop": [%q]}`, before.Puzzles[2])}, []int{1, 2, 4}},
			{[]string{"serve", "undo", `{"sort": true}`, `{"drop": ["` + strings.Join(before.Puzzles, `", "`) + `"]}`, `{"undo": true}`, `{"undo": true}`}, []int{1, 2, 3, 4}},
			{[]string{"serve", "set", `{"title": "Part 1: #1", "author": "X"}`}, []int{1, 2, 3, 4}},
		} {
			dir := filepath.Join(t.TempDir(), "copy")
			must(t, os.CopyFS(dir, os.DirFS(made)))
			repeated := slices.Equal(c.args, first)
			if repeated {
				must(t, os.Remove(filepath.Join(dir, before.Puzzles[0])))
			}
			run(dir, c.args...)
			after, _ := pack.Existing(dir)
			var order []int
			for _, file := range after.Puzzles {
				order = append(order, slices.Index(before.Puzzles, file)+1)
			}
			if !slices.Equal(order, c.order) || !slices.EqualFunc(after.Chapters, before.Chapters, sameWords) {
				t.Errorf("%v: the order is %v, in the chapters %v", c.args, order, after.Chapters)
			}
			for _, file := range append(slices.Clone(before.Puzzles), "pack.yaml") {
				path := filepath.Join(dir, file)
				if c.args[1] == "remove" && file == before.Puzzles[2] {
					path = filepath.Join(dir, pack.RemovedFolder, file)
				}
				was, is := textOf(t, filepath.Join(made, file)), textOf(t, path)
				had, has := usersWork.FindAllString(was, -1), usersWork.FindAllString(is, -1)
				if file == "pack.yaml" && (!slices.IsSorted(c.order) || c.args[1] == "undo") { // comments move with their files, or out of an empty list
					had, has = slices.Sorted(slices.Values(had)), slices.Sorted(slices.Values(has))
				}
				if rewritten := repeated && file == before.Puzzles[0]; !rewritten && (!slices.Equal(had, has) || repeated && is != was) {
					t.Errorf("%v made this:\n%s\ninto this:\n%s", c.args, was, is)
				}
			}
		}
	}
}

func TestNoCommandWritesBackAFileWhoseEncodingWasGuessed(t *testing.T) {
	const title, position = "title: \xc7\xe0\xe4\xe0\xf7\xe0\n", "position: simple:b:GBBBB/GGG\n"
	dir := t.TempDir()
	files := map[string]string{"pack.yaml": title + "puzzles: [a.yaml]\n", "a.yaml": title + position}
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	for _, args := range [][]string{
		{"set", dir, "--puzzle", "1", "--author", "X"}, {"set", dir, "--author", "X"}, {"remove", dir, "1"},
		{"add", dir, "simple:b:GBBBB/GG1G"}, {"build", "--out", dir, dir}, {"move", dir, "1", "--chapter", "A"},
	} {
		if end := runProgram(t, "", append([]string{"pack"}, args...)...); end.code != 2 || !strings.Contains(end.stderr, "save it as UTF-8, and repeat") {
			t.Errorf("%v: %v", args, end)
		}
		entries, err := os.ReadDir(dir)
		must(t, err)
		for _, entry := range entries {
			if got := textOf(t, filepath.Join(dir, entry.Name())); got != files[entry.Name()] || len(entries) != len(files) {
				t.Fatalf("%v left %s as %q", args, entry.Name(), got)
			}
		}
	}
}
