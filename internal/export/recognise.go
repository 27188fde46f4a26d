package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
)

// marks matches the whole of a page, as every release has written it, and of an SVG without a seal.
const marks = `(?s)^(?:` +
	`<!DOCTYPE html>.{0,600}<meta name="generator" content="fivefive">.*</script>\s*</body>\s*</html>\s*$|` +
	`<\?xml [^>]*>\n<svg [^>]* role="img" [^>]*>\n<title>[^<]*</title>\n<desc>[^<]* (?:simple|advanced):[bg]:[^<]*</desc>\n.*</svg>\n$)`

const sealStart = "<!-- fivefive: unchanged if the sum of all above is "

// sealed ends an SVG with its checksum, since people draw in one with a text editor.
func sealed(svg []byte) []byte {
	return fmt.Appendf(slices.Clip(svg), "%s%08x -->\n", sealStart, crc32.ChecksumIEEE(svg))
}

// Wrote reports whether a file is an export of any release. One that another program
// has saved since is not, as far as that shows: it may hold somebody's work.
func Wrote(file []byte) bool {
	switch {
	case bytes.HasPrefix(file, []byte("%PDF-")):
		_, rest, found := bytes.Cut(file, []byte("\n/Creator (fivefive)\n/CreationDate (D:20000101000000)\n"))
		return found && bytes.Count(rest, []byte("%%EOF")) == 1 // notes are added after the first end
	case bytes.HasPrefix(file, []byte("\x89PNG")):
		return bytes.Index(file, []byte(pngMark)) == pngHeader+4
	case bytes.Contains(file, []byte(sealStart)):
		return bytes.Equal(file, sealed(file[:bytes.Index(file, []byte(sealStart))]))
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
		// A row that a person has added or sorted has another number, or lacks a solution.
		if number > 0 && (record[0] != strconv.Itoa(number) || len(record) < firstColumns || record[slices.Index(columns, "numbered_solution")] == "") {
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
