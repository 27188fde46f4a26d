package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
)

// marks matches the whole of a page or an SVG, as every release has written them.
const marks = `(?s)^(?:` +
	`<!DOCTYPE html>.{0,600}<meta name="generator" content="fivefive">.*</script>\s*</body>\s*</html>\s*$|` +
	`<\?xml [^>]*>\n<svg [^>]* role="img" [^>]*>\n<title>[^<]*</title>\n<desc>[^<]* (?:simple|advanced):[bg]:[^<]*</desc>\n.*</svg>\n$)`

// Wrote reports whether a file is an export of any release. One that another program
// has saved since is not, as far as that shows: it may hold somebody's work.
func Wrote(file []byte) bool {
	switch {
	case bytes.HasPrefix(file, []byte("%PDF-")):
		_, rest, found := bytes.Cut(file, []byte("\n/Creator (fivefive)\n/CreationDate (D:20000101000000)\n"))
		return found && bytes.Count(rest, []byte("%%EOF")) == 1 // notes are added after the first end
	case bytes.HasPrefix(file, []byte("\x89PNG")):
		return bytes.Index(file, []byte(pngMark)) == pngHeader+4
	case bytes.HasPrefix(file, []byte("<")):
		return regexp.MustCompile(marks).Match(file)
	case bytes.HasPrefix(file, []byte("{")):
		return wroteJSONL(file)
	}
	return wroteCSV(file)
}

func wroteCSV(file []byte) bool {
	const firstColumns = 17 // those of the first release
	records, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file, []byte(byteOrderMark)))).ReadAll()
	for number, record := range records {
		if number > 0 && record[0] != strconv.Itoa(number) { // rows have been added or sorted
			return false
		}
	}
	return err == nil && records != nil && len(records[0]) >= firstColumns && slices.Equal(records[0], columns[:min(len(records[0]), len(columns))])
}

func wroteJSONL(file []byte) bool {
	number := 0
	for line := range bytes.Lines(file) {
		var row Row
		decoder := json.NewDecoder(bytes.NewReader(line))
		decoder.DisallowUnknownFields()
		if number++; decoder.Decode(&row) != nil || row.Number != number || row.Line == "" {
			return false
		}
	}
	return true
}
