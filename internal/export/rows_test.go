package export_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode"

	. "github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/exporttest"
)

func TestCSVKeepsTitlesFromBeingFormulas(t *testing.T) {
	book := exporttest.Book(t, "en", exporttest.SimplePlacing)
	for title, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", " =1": "'=1", "a; =1": "a;' =1", "a;=1": "a;'=1",
		"\t=1": "'=1", "a\r\n=1\n": "a =1", "\x1b[2J": `\x1b[2J`, `"a", b`: `"a", b`, "été": "été", "1 = 1": "1 = 1",
	} {
		book.Entries[0].Title = title
		data, err := CSV(book)
		if err != nil {
			t.Fatal(err)
		}
		data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
		records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		if records[1][2] != want || marked != (title == "été") {
			t.Errorf("%q became %q, want %q; byte order mark: %t", title, records[1][2], want, marked)
		}
	}
}

func TestColumnsAreTheJSONFields(t *testing.T) {
	data, err := CSV(exporttest.Book(t, "en"))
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
	book := exporttest.Book(t, "en", exporttest.SimplePlacing)
	book.Entries[0].Title = exporttest.HostileTitle
	data, err := JSONL(book)
	if err != nil {
		t.Fatal(err)
	}
	var got Row
	if err := json.Unmarshal(data, &got); err != nil {
		t.Fatal(err)
	}
	if got.Title != exporttest.HostileTitle || bytes.IndexFunc(data, unicode.IsControl) != len(data)-1 {
		t.Errorf("the line is %q", data)
	}
}
