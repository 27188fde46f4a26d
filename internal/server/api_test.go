package server

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

const (
	example   = "simple:g://2G1B/2GBGB/3GB"     // a win in 3, by c6
	openThree = "simple:b:///4GGG/4BG/3BBGB/5B" // only d4 and h4 hold
	cooked    = "simple:b://2BBB/2GG1G"         // a win in 2, at either end of the three
	lostGame  = "1. d4 d5 2. e4 e5 3. f4 f6 4. g4 h4 5. c4"
	// endless takes far longer at N=8 than any test waits.
	endless = "simple:b:BGGBBGGBB/GBBGGBBGG"
)

// ask sends a request straight to a handler. A body that is not a string is sent as JSON.
func ask(handler http.Handler, method, path string, body any, headers ...string) *httptest.ResponseRecorder {
	text, isText := body.(string)
	if !isText {
		data, _ := json.Marshal(body)
		text = string(data)
	}
	request := httptest.NewRequest(method, "http://127.0.0.1:5555"+path, strings.NewReader(text))
	for pair := range slices.Chunk(headers, 2) {
		if request.Header.Set(pair[0], pair[1]); pair[0] == "Host" {
			request.Host = pair[1]
		}
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func post(path string, body any) *httptest.ResponseRecorder {
	return ask(Handler(job.Pool{}, "", ""), http.MethodPost, path, body)
}

func linesOf(t *testing.T, response *httptest.ResponseRecorder) (lines []object) {
	t.Helper()
	for line := range bytes.Lines(response.Body.Bytes()) {
		lines = append(lines, nil)
		if err := json.Unmarshal(line, &lines[len(lines)-1]); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
	}
	return lines
}

func TestRoutesAnswerWithTheCommandLinesFields(t *testing.T) {
	for _, test := range []struct {
		path    string
		request object
		want    []string // a part of each line
	}{
		{"/api/solve", object{"text": example}, []string{`"result":"win","win_in":3,"keys":["c6"]`}},
		{"/api/solve", object{"text": example, "max": 2, "lone_tile": "next-turn"}, []string{`"lone_tile":"next-turn",.*"result":"none","no_win_within":2`}},
		{"/api/solve", object{"text": "G . B .\nG B G B\n. G B .", "variant": "simple", "to_move": "green"}, []string{`"keys":["a4"]`}},
		{"/api/solve", object{"text": cooked + "\nsimple:b:BBB\n" + example}, []string{`"win_in":2`, `"index":2,.*"code":"invalid-position"`, `"win_in":3`}},
		{"/api/check", object{"text": cooked}, []string{`"sound":false,.*"kind":"cook"`}},
		{"/api/check", object{"text": example, "unique": "strict"}, []string{`"unique":"line",.*"kind":"dual"`}},
		{"/api/check", object{"text": "simple:g:GBBBB/1GG", "goal": "save"}, []string{`"result":"save","save_in":1,"keys":["f1"]`}},
		{"/api/solve", object{"text": "simple:g:GBBBB/1GG", "goal": "save"}, []string{`"result":"save","save_in":1,"keys":["f1"]`}},
		{"/api/analyze", object{"text": openThree, "max": 2}, []string{`{"move":"d4","result":"open"},{"move":"d5","result":"loss","in":2}`}},
		{"/api/review", object{"text": lostGame, "max": 2}, []string{`"move":"f6","result":"loss","in":2,.*"mark":"blunder",.*"losing_move":6`}},
		{"/api/polish", object{"text": cooked, "count": 1}, []string{`"versions":[{"position":.*"changes":`}},
	} {
		response := post(test.path, test.request)
		lines := slices.Collect(strings.Lines(response.Body.String()))
		if response.Code != http.StatusOK || len(lines) != len(test.want) {
			t.Errorf("%s %v: status %d, %q", test.path, test.request, response.Code, lines)
			continue
		}
		for i, part := range test.want {
			if !regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(part), `\.\*`, ".*")).MatchString(lines[i]) {
				t.Errorf("%s %v: line %d is %s, want %s in it", test.path, test.request, i+1, lines[i], part)
			}
		}
	}
}

func TestTheManualListsEveryRoute(t *testing.T) {
	routesIn := func(file string) []string {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`/api/\w+`).FindAllString(string(text), -1))))
	}
	if served, listed := routesIn("server.go"), routesIn("../../docs/serve.md"); !slices.Equal(served, listed) {
		t.Errorf("the routes are %v, and the manual lists %v", served, listed)
	}
}

func TestProgressComesOnlyOnRequest(t *testing.T) {
	var depths []any
	for _, line := range linesOf(t, post("/api/solve?progress", object{"text": example})) {
		if now, found := line["progress"].(object); found && now["depth"] != nil {
			depths = append(depths, now["depth"])
		}
	}
	if fmt.Sprint(depths) != "[1 2 3]" {
		t.Errorf("the depths reported are %v", depths)
	}
}

func TestGeneratedPuzzlesComeBackAsAPack(t *testing.T) {
	request := object{"count": 2, "win_in": 2, "phase": "placing", "seed": 7}
	first := linesOf(t, post("/api/generate", request))
	if len(first) != 2 || first[0]["win_in"] != 2.0 || first[0]["seed"] != 7.0 {
		t.Fatalf("generate answered %v", first)
	}
	text := fmt.Sprint(first[1]["text"], "---\n", first[0]["text"])
	request["exclude"], request["count"] = text, 1
	if more := linesOf(t, post("/api/generate", request)); len(more) != 1 || more[0]["id"] == nil || strings.Contains(text, more[0]["id"].(string)) {
		t.Errorf("with the first two excluded, generate answered %v", more)
	}

	const title = "../<b>Défis</b>: 1"
	body := post("/api/export", object{"text": text, "format": "zip", "title": title, "author": "A & B"}).Body.Bytes()
	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	if err != nil {
		t.Fatal(err, string(body))
	}
	folder, err := puzzle.ReadFolder(archive)
	if err != nil || folder.Pack.Title != title || folder.Pack.Author != "A & B" || fmt.Sprint(folder.Files) != fmt.Sprint([]any{first[1]["file"], first[0]["file"]}) {
		t.Fatalf("the archive holds %v: %v", folder.Files, err)
	}
	for p, err := range folder.Puzzles(puzzle.ReadOptions{}) {
		if report, _ := solver.Check(t.Context(), p, solver.CheckOptions{}); err != nil || !report.Sound() {
			t.Errorf("%v: %v, %v", p.Position, err, report.Flaws)
		}
	}
	for format, start := range map[string]string{"pdf": "%PDF-", "html": "<!DOCTYPE html>"} {
		file, _ := io.ReadAll(post("/api/export", object{"text": text, "format": format, "title": title, "lang": "fr"}).Body)
		if !bytes.HasPrefix(file, []byte(start)) || format == "html" && bytes.Contains(file, []byte("<b>D")) {
			t.Errorf("the %s export starts %.80q, or holds its title as markup", format, file)
		}
	}
	if booklet := post("/api/export", object{"text": text, "format": "pdf", "paper": "letter"}).Body.String(); !strings.Contains(booklet, "MediaBox [0 0 612") {
		t.Error("the booklet is not as wide as US Letter")
	}
}

func TestInspectSortsTheFaultsOfADraft(t *testing.T) {
	for table, want := range map[string]string{
		"simple blue a1=B b1=G":               "<nil>",
		"simple blue a1=B":                    "turn",
		"simple green a1=B b1=B":              "rest",
		"simple green a1=B b1=G d1=B":         "apart [d1]",
		"advanced green a1=Bh b1=Gh a1=Bhvdu": "rest",
	} {
		words := strings.Fields(table)
		var tiles []object
		for _, word := range words[2:] {
			tiles = append(tiles, object{"colour": word[3:4], "laid": strings.TrimSuffix(word[:3]+word[4:], "=")})
		}
		found := linesOf(t, post("/workbench/inspect", object{"variant": words[0], "to_move": words[1], "on_table": tiles}))[0]
		fault, _ := found["fault"].(object)
		if got := strings.TrimSuffix(fmt.Sprint(fault["kind"], " ", fault["cells"]), " <nil>"); got != want {
			t.Errorf("%s: the fault is %q, want %q", table, got, want)
		}
	}
}

// needsNextTurn is a record in which Blue leaves a tile of its own alone, and Green moves next.
const needsNextTurn = "position: simple:b:BGBGBGBG/GBGBGBGB/G7B\n1. h2-b3 a3-c3"

func TestAGameIsReadUnderTheReadingThatWasChosen(t *testing.T) {
	content := []byte(needsNextTurn)
	refused := linesOf(t, post("/workbench/open", object{"kind": "game", "content": content}))[0]
	if said := fmt.Sprint(refused["error"]); !strings.Contains(said, "legal under the other reading") {
		t.Errorf("under the usual reading, the answer is %v", refused)
	}
	taken := linesOf(t, post("/workbench/open", object{"kind": "game", "content": content, "lone_tile": "next-turn"}))[0]
	if got := fmt.Sprint(taken["start"].(object)["lone_tile"], taken["moves"]); got != "next-turn[h2-b3 a3-c3]" {
		t.Errorf("under next-turn, the answer is %v", taken)
	}
}

func TestErrorsAreInFrenchOnlyForTheWorkbenchsOwnPages(t *testing.T) {
	for _, test := range []struct {
		route   string
		request object
		want    string
	}{
		{"open", object{"content": []byte("simple:b:BBB")}, "Bleu"},
		{"open", object{"kind": "game", "content": []byte("1. d4 h8")}, "coup"},
		{"open", object{"content": []byte("position: " + example + "\nwin_in: 12")}, "le N qu’annonce"},
		{"replay", object{"position": example, "moves": []string{"c6", "zz"}}, "le coup 2, zz, n’est pas permis"},
		{"study", object{"position": "simple:b:BBB"}, "Bleu"},
	} {
		if said := post("/workbench/"+test.route+"?lang=fr", test.request).Body.String(); !strings.Contains(said, test.want) {
			t.Errorf("%s %v: %s", test.route, test.request, said)
		}
	}
	response := ask(Handler(job.Pool{}, "", ""), "POST", "/api/solve", object{"text": example, "max": 9}, "Accept-Language", "fr", "Cookie", languageCookie+"=fr")
	if !strings.Contains(response.Body.String(), "here it runs from 1 to 8") {
		t.Errorf("a documented route says %s", response.Body)
	}
}

func TestOpenAssumesOnlyWhatATextLeavesUnsaid(t *testing.T) {
	for content, want := range map[string]string{
		cooked:                                 cooked + " ",
		"B G\nG B":                             "simple:g:BG/GB ",
		"title: D\xe9fi\nposition: " + example: example + " Défi",
	} {
		line := linesOf(t, post("/workbench/open", object{"kind": "position", "content": []byte(content), "variant": "advanced", "to_move": "green"}))[0]
		if got := fmt.Sprint(line["start"].(object)["position"], " ", line["title"]); got != want {
			t.Errorf("%q opens as %v, want %s", content, line, want)
		}
	}
}
