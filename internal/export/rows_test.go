package export_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testbook"
	. "github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

func TestCSVKeepsTitlesText(t *testing.T) {
	book := testbook.Book(t, "en", testbook.SimplePlacing)
	for title, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", " =1": "'=1", "a; =1": "a;' =1", "a;=1": "a;'=1",
		"\t=1": "'=1", "a\r\n=1\n": "a =1", "\x1b[2J": `\x1b[2J`, `"a", b`: `"a", b`, "été": "été", "a = 1": "a = 1",
		"2-3": "'2-3", "007": "'007", "5/5": "'5/5", "1e5": "'1e5", "12:30 pm": "'12:30 pm", "May 5": "'May 5", "3 août": "'3 août", "50 %": "'50 %",
		"$5": "'$5", "(1)": "'(1)", "true": "'true", "VRAI": "'VRAI", "#N/A": "'#N/A", "'tis": "''tis", "Puzzle 3": "Puzzle 3", "3 ways": "3 ways", "May": "May",
	} {
		book.Entries[0].Title = title
		data, err := CSV(book)
		if err != nil {
			t.Fatal(err)
		}
		if back := readBack(t, data); back != Shown(title) {
			t.Errorf("%q is read back as %q", title, back)
		}
		data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
		records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		if records[1][2] != want || marked != strings.ContainsAny(strings.Join(records[1], ""), "éû’…╲╱\u00a0") {
			t.Errorf("%q became %q, want %q; byte order mark: %t", title, records[1][2], want, marked)
		}
	}
}

func readBack(t *testing.T, rows []byte) (title string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rows.csv")
	if err := os.WriteFile(path, rows, 0o600); err != nil {
		t.Fatal(err)
	}
	items := slices.Collect(pack.Items(t.Context(), []string{path}, pack.Options{}))
	if len(items) != 1 || items[0].Err != nil {
		t.Fatalf("%s is read as %v", rows, items)
	}
	return items[0].Puzzle.Title
}

func TestColumnsAreTheJSONFields(t *testing.T) {
	data, err := CSV(testbook.Book(t, "en"))
	if err != nil {
		t.Fatal(err)
	}
	var fields []string
	for field := range reflect.TypeFor[Row]().Fields() {
		fields = append(fields, strings.TrimSuffix(field.Tag.Get("json"), ",omitempty"))
	}
	if want := strings.TrimSuffix(strings.Join(fields, ","), ",tree") + "\n"; string(data) != want {
		t.Errorf("the header is %q, want %q", data, want)
	}
}

func TestJSONLKeepsTitlesExactAndHarmless(t *testing.T) {
	book := testbook.Book(t, "en", testbook.SimplePlacing)
	book.Entries[0].Title = testbook.HostileTitle
	data, err := JSONL(book)
	if err != nil {
		t.Fatal(err)
	}
	var got Row
	if err := json.Unmarshal(data, &got); err != nil {
		t.Fatal(err)
	}
	if got.Title != testbook.HostileTitle || bytes.IndexFunc(data, unicode.IsControl) != len(data)-1 {
		t.Errorf("the line is %q", data)
	}
}
