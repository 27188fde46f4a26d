package server

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/job"
)

func TestOnlyThisComputersOwnPagesAreAnswered(t *testing.T) {
	handler := Handler(job.Pool{}, "", "")
	for _, test := range []struct {
		method, path string
		headers      []string
		code         string // none if it is answered
	}{
		{"POST", "/api/solve", nil, ""},
		{"POST", "/api/solve", []string{"Host", "LOCALHOST:8000", "Origin", "http://LOCALHOST:8000"}, ""},
		{"POST", "/api/solve", []string{"Sec-Fetch-Site", "same-origin"}, ""},
		{"GET", "/", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}, ""},
		{"GET", "/", []string{"Host", "site.example:5555"}, "foreign-host"},
		{"GET", "/", []string{"Host", "127.0.0.1.site.example"}, "foreign-host"},
		{"POST", "/api/solve", []string{"Host", ""}, "foreign-host"},
		{"POST", "/api/solve", []string{"Origin", "http://site.example"}, "cross-origin"},
		{"POST", "/api/solve", []string{"Origin", "null"}, "cross-origin"},
		{"POST", "/api/solve", []string{"Origin", "http://127.0.0.1:8000"}, "cross-origin"},
		{"POST", "/api/solve", []string{"Sec-Fetch-Site", "same-site"}, "cross-origin"},
		{"POST", "/api/solve", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}, "cross-origin"},
		{"GET", "/workbench/answers?pack=course", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image"}, "cross-origin"},
		{"GET", "/", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe"}, "cross-origin"},
	} {
		response := ask(handler, test.method, test.path, object{"text": cooked}, test.headers...)
		refused := response.Code == http.StatusForbidden && linesOf(t, response)[0]["code"] == test.code
		if test.code == "" && response.Code != http.StatusOK || test.code != "" && !refused {
			t.Errorf("%v: status %d, %.100s", test, response.Code, response.Body)
		}
		if got := response.Header().Get("Content-Security-Policy"); !strings.Contains(got, "default-src 'none'") || strings.Contains(got, "unsafe") {
			t.Errorf("%v: the policy is %q", test, got)
		}
	}
}

func TestBadRequestsAreRefusedBeforeAnyWork(t *testing.T) {
	for _, test := range []struct {
		path string
		body any
		want string // the status, the code, and the start of the sentence
	}{
		{"/api/solve", "", "400 bad-request the body: it is not"},
		{"/api/solve", object{}, "400 bad-request text is missing"},
		{"/api/solve", `{"text": "x"} {}`, "400 bad-request the body: it is not"},
		{"/api/solve", object{"file": "a.yaml"}, `400 bad-request file: there is no such field`},
		{"/api/solve", object{"max": "3"}, "400 bad-request max: it cannot be a JSON string"},
		{"/api/solve", object{"text": example, "variant": "hard"}, "400 bad-request variant:"},
		{"/api/solve", object{"text": strings.Repeat(" ", maxBody)}, "413 limit the request is larger"},
		{"/api/solve", object{"text": example, "max": maxN + 1}, "400 limit max is 9"},
		{"/api/analyze", object{"text": example, "max": -1}, "400 limit max is -1"},
		{"/api/check", object{"text": "position: " + example + "\nwin_in: 12"}, "400 limit the N that text claims is 12"},
		{"/api/check", object{"text": "position: " + example + "\nsolution: [" + strings.Repeat("a1, ", 40) + "a1]"}, "400 limit the solution"},
		{"/api/check", object{"text": strings.Repeat(example+"\n", maxItems+1)}, "400 limit the text holds more"},
		{"/api/review", object{"text": strings.Repeat(lostGame+"\n", maxItems+1)}, "400 limit the text holds more"},
		{"/api/generate", object{"count": maxItems + 1}, "400 limit count is 201"},
		{"/api/generate", object{"win_in": "2-9"}, "400 limit win_in is 9"},
		{"/api/generate", object{"win_in": 2, "goal": "save"}, "400 bad-request"},
		{"/api/generate", object{"theme": "nothing"}, "400 bad-request"},
		{"/api/generate", object{"out": "pack"}, `400 bad-request out: there is no such field`},
		{"/api/export", object{"text": example, "format": "exe"}, "400 bad-request format:"},
		{"/api/export", object{"text": example, "per_page": 3}, "400 bad-request per_page:"},
		{"/api/export", object{"text": example + "\n" + cooked}, "422 cook text #2:"},
		{"/api/export", object{"text": example + "\n" + example, "format": "zip"}, "422 duplicate text #2:"},
		{"/api/perft", object{}, "404 not-found there is no such route"},
		{"/workbench/values", object{"position": example, "moves": []string{"c6", "c6"}}, "422 illegal-move move 2, c6, is illegal"},
	} {
		response := post(test.path, test.body)
		lines := linesOf(t, response)
		if got := fmt.Sprint(response.Code, " ", lines[0]["code"], " ", lines[0]["error"]); len(lines) != 1 || !strings.HasPrefix(got, test.want) {
			t.Errorf("%s %.60v: got %.200s, want %s", test.path, test.body, got, test.want)
		}
	}
}

func TestNoRequestNamesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"mine.yaml", "course/mine.yaml", "other/mine.yaml"} {
		_ = os.MkdirAll(strings.TrimSuffix(name, "mine.yaml")+".", 0o700)
		if err := os.WriteFile(name, []byte("title: private\nposition: "+example), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	handler := Handler(job.Pool{}, "", "")
	for _, name := range []string{"mine.yaml", "./mine.yaml", "*.yaml", "course", "other", ".", "-"} {
		for path, field := range map[string]string{"/api/solve": "text", "/api/review": "text", "/api/export": "text", "/api/generate": "exclude"} {
			if lines := linesOf(t, ask(handler, "POST", path, object{field: name})); len(lines) != 1 || lines[0]["error"] == nil {
				t.Errorf("%s took %q for a name: %v", path, name, lines)
			}
		}
	}
	for _, path := range []string{"/packs/other", "/packs/..%2Fother", "/workbench/answers?pack=other", "/web/..%2Fmine.yaml", "/web/", "/mine.yaml"} {
		response := ask(handler, "GET", path, "", "Accept-Language", "fr")
		if page := response.Body.String(); response.Code != http.StatusNotFound || !strings.Contains(page, `href="/" target="_top">Revenir`) {
			t.Errorf("%s: status %d, %s", path, response.Code, page)
		}
	}
	if page := ask(handler, "GET", "/packs/course", "").Body.String(); strings.Contains(page, "private") || !strings.Contains(page, "<title>A first course") {
		t.Errorf("a folder stood in for the shipped pack: %.400s", page)
	}
}

func TestTheLanguageIsTheOneAskedForElseTheBrowsers(t *testing.T) {
	handler := Handler(job.Pool{}, "", "")
	for _, test := range [][]string{
		{"en", "/"},
		{"fr", "/", "Accept-Language", "de, fr-CA;q=0.8, en;q=0.5"},
		{"en", "/", "Accept-Language", "fr", "Cookie", languageCookie + "=en"},
		{"fr", "/?lang=fr", "Cookie", languageCookie + "=en"},
		{"en", "/?lang=xx"},
	} {
		if page := ask(handler, "GET", test[1], "", test[2:]...).Body.String(); !strings.Contains(page, `<html lang="`+test[0]) {
			t.Errorf("%v: the page starts %.40q", test, page)
		}
	}
}
