package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// maxDepth is the limit on nesting, aliases included.
const maxDepth = 32

// documentOf is parseDocument for a whole text.
func documentOf(r io.Reader, keys schema) (*yaml.Node, error) {
	var lines []text.Line
	size := 0
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, faultAt(line.Number, CodeUnreadable, err)
		}
		if size += len(line.Text) + 1; size > text.MaxBytes {
			return nil, faultAt(line.Number, CodeLimit, locale.Error("packfile.too-large"))
		}
		if strings.HasPrefix(line.Text, fence) {
			line.Text = ""
		}
		lines = append(lines, line)
	}
	return parseDocument(lines, keys)
}

// parseDocument is parseYAML for lines as people type them, in a file with the given keys.
func parseDocument(lines []text.Line, keys schema) (*yaml.Node, error) {
	source, err := tidy(lines, keys)
	if source == "" {
		return nil, err
	}
	return parseYAML(lines[0].Number-1, source)
}

// parseYAML returns the tree of a YAML or JSON document with some lines of its file above it, or nil if
// it is empty. Every alias is replaced by its value, and every scalar is still the text that was written.
func parseYAML(above int, source string) (*yaml.Node, error) {
	if startsFlow(source) && json.Valid([]byte(source)) {
		source = jsonAsYAML(source)
	}
	if at := forbidden().FindStringIndex(source); at != nil { // yaml.v3 would name no line
		letter := fmt.Sprintf("%U", []rune(source[at[0]:at[1]])[0])
		return nil, faultAt(above+1+strings.Count(source[:at[0]], "\n"), CodeSyntax, locale.Error("read.character", "letter", letter))
	}
	var document, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(source))
	err := decoder.Decode(&document)
	if err == nil {
		err = decoder.Decode(&second)
	}
	switch {
	case err == nil:
		return nil, faultAt(above+second.Line, CodeSyntax, locale.Error("read.second-document"))
	case !errors.Is(err, io.EOF):
		return nil, syntaxError(above, source, err)
	case document.Kind == 0 || isNull(document.Content[0]):
		return nil, nil
	}
	return resolve(document.Content[0], above, 0, new(2*text.MaxBytes))
}

// jsonAsYAML respells what yaml.v3 refuses in valid JSON: tabs, some escapes and some letters.
func jsonAsYAML(source string) string {
	if !strings.ContainsFunc(source, func(letter rune) bool { return letter == '\\' || letter == '\t' || letter > '~' }) {
		return source
	}
	return jsonString().ReplaceAllStringFunc(strings.ReplaceAll(source, "\t", " "), func(quoted string) (value string) {
		_ = json.Unmarshal([]byte(quoted), &value)
		return strconv.Quote(value) // Go's escapes are all YAML's too
	})
}

var (
	jsonString = pattern(`"(?:[^"\\]|\\.)*"`)
	forbidden  = pattern(`[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\x{fffe}\x{ffff}]`)
)

// resolve replaces aliases in place, and gives each node the line of its file. It spends room
// on every node each time it is reached, so an alias bomb runs out of room, and a cycle out of depth.
func resolve(node *yaml.Node, above, depth int, room *int) (_ *yaml.Node, err error) {
	if node.Kind == yaml.AliasNode {
		node, above = node.Alias, 0 // it has its line already
	}
	if node.Line += above; depth > maxDepth {
		return nil, faultAt(node.Line, CodeLimit, locale.Error("read.too-deep", "limit", maxDepth))
	}
	if *room -= 1 + len(node.Value); *room < 0 {
		return nil, faultAt(node.Line, CodeLimit, locale.Error("read.aliases"))
	}
	node.HeadComment, node.LineComment, node.FootComment = "", "", "" // amend takes comments from the text
	for i, child := range node.Content {
		if node.Content[i], err = resolve(child, above, depth+1, room); err != nil {
			return nil, err
		}
	}
	return node, nil
}

// yamlAdvice pairs words of yaml.v3's errors with the message that says what to do. The last fits any.
var yamlAdvice = [][2]string{
	{"mapping values are not allowed", "read.yaml-colon"}, {"could not find expected ':'", "read.yaml-key"},
	{"expected ',' or '}'", "read.yaml-braces"}, {"expected ',' or", "read.yaml-list"}, {"end of stream", "read.yaml-quotes"},
	{"cannot start any token", "read.yaml-sign"}, {"anchor", "read.yaml-sign"}, {"alphabetic", "read.yaml-sign"}, {"", "read.yaml-indent"},
}

// syntaxError puts one of yaml.v3's errors into plain words, on the right line.
func syntaxError(above int, source string, err error) error {
	problem, line := splitMessage(err)
	if strings.Contains(problem, "exceeded max depth") {
		return faultAt(above+line, CodeLimit, locale.Error("read.too-deep", "limit", maxDepth))
	}
	// yaml.v3 names the line where the enclosing block starts, or the one before it, or none.
	// So find the first line that brings the problem about.
	lines := slices.Collect(strings.Lines(source))
	const mostSearched = 64 << 10
	if line = min(line, len(lines)); len(source) <= mostSearched {
		line += sort.Search(len(lines)-line, func(more int) bool {
			found, _ := splitMessage(yaml.Unmarshal([]byte(strings.Join(lines[:line+more], "")), new(yaml.Node)))
			return found == problem
		})
	}
	advice := yamlAdvice[slices.IndexFunc(yamlAdvice, func(pair [2]string) bool { return strings.Contains(problem, pair[0]) })][1]
	return faultAt(above+line, CodeSyntax, locale.Error("read.yaml", "advice", locale.Error(advice)))
}

var yamlMessage = pattern(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

func splitMessage(err error) (problem string, line int) {
	parts := yamlMessage().FindStringSubmatch(fmt.Sprint(err))
	line, _ = strconv.Atoi(cmp.Or(parts[1], "1"))
	return parts[2], line
}

// isNull reports whether a value was left out, or written as null.
func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// scalarOn returns text as a value on a line.
func scalarOn(line int, value string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value, Line: line}
}

// valueOf returns the value of a mapping's key, however it is spelt, or nil.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	if i := keyAt(mapping.Content, key); i >= 0 && mapping.Kind == yaml.MappingNode {
		return mapping.Content[i+1]
	}
	return nil
}

// keyAt returns where a key stands among the keys and values of a mapping, or -1.
func keyAt(content []*yaml.Node, key string) int {
	for i := 0; i < len(content); i += 2 {
		if squeezed(content[i].Value) == squeezed(key) {
			return i
		}
	}
	return -1
}
