package export

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
)

// The samples were written by release 0.2. The command's own tests replace what this one writes.
func TestWroteKnowsEarlierExportsUnlessTheyWereSavedAgain(t *testing.T) {
	samples, err := zip.OpenReader("testdata/exports-0.2.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = samples.Close() }()
	for format, edit := range map[string][2]string{
		"pdf":   {"%%EOF", "%%EOF\n1 0 obj a note\n%%EOF"},
		"html":  {`content="fivefive"`, `content="an editor"`},
		"svg":   {"<title>", "<metadata/><title>"},
		"csv":   {"\n", ",notes\n"},
		"jsonl": {`"index"`, `"notes":1,"index"`},
	} {
		file, err := fs.ReadFile(samples, "puzzle."+format)
		if err != nil {
			t.Fatal(err)
		}
		if !Wrote(file) || Wrote(bytes.ReplaceAll(file, []byte(edit[0]), []byte(edit[1]))) || Wrote(append(file, "\nmy notes %%EOF\n"...)) {
			t.Errorf("%s: the export is not told from an edited one", format)
		}
	}
	if svg := sealed([]byte("<svg></svg>\n")); !Wrote(svg) || Wrote(bytes.Replace(svg, []byte("</"), []byte("<circle/></"), 1)) {
		t.Error("a picture is not told from one that has been drawn in")
	}
	ownRow := strings.Join(columns, ",") + "\n1" + strings.Repeat(",", len(columns)-1) + "\n"
	for _, own := range []string{ownRow, `{"position":"simple:b:B","title":"mine"}`, "number,id\n1,a\n", "<svg/>", "%PDF-1.4", "\x89PNG", "\n"} {
		if Wrote([]byte(own)) {
			t.Errorf("%q is taken for an export", own)
		}
	}
}
