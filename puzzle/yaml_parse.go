// Package yamltext makes the only calls of yaml.v3's parser. It parses one YAML or JSON
// document into a tree of yaml.Node of bounded size, in which every scalar is still the
// text that was written, and it writes values so that they read back the same.
package puzzle

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// MaxDepth is the limit on nesting, aliases included.
const MaxDepth = 32

// Error is a fault in a document.
type Error struct {
	Line  int // from 1, within the document
	Limit bool
	Cause string
}

func (e *Error) Error() string { return e.Cause }

// parseYAML returns a document's tree with every alias replaced by its value, or nil
// if the document is empty. Any error is an [*Error].
func parseYAML(source string) (*yaml.Node, error) {
	if isJSON(source) {
		return parseJSON(source)
	}
	if err := checkCharacters(source); err != nil {
		return nil, err
	}
	var document, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(source))
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, syntaxError(source, err)
	}
	if err := decoder.Decode(&second); err == nil {
		return nil, &Error{Line: second.Line, Cause: "a second document starts here: put --- on a line of its own"}
	} else if !errors.Is(err, io.EOF) {
		return nil, syntaxError(source, err)
	}
	room := 2 * text.MaxBytes
	return resolve(document.Content[0], 0, &room)
}

func isJSON(source string) bool {
	start := strings.TrimSpace(source)
	return start != "" && (start[0] == '{' || start[0] == '[') && json.Valid([]byte(source))
}

// checkCharacters finds what yaml.v3 would refuse without naming a line.
func checkCharacters(source string) error {
	line := 1
	for _, letter := range source {
		if letter == '\n' {
			line++
		} else if unicode.IsControl(letter) && letter != '\t' && letter != '\u0085' || letter == 0xfffe || letter == 0xffff {
			return &Error{Line: line, Cause: fmt.Sprintf("YAML does not allow the character %U: remove it", letter)}
		}
	}
	return nil
}

// resolve replaces aliases in place. It spends room on every node each time it is
// reached, so an alias bomb runs out of room, and a cycle out of depth.
func resolve(node *yaml.Node, depth int, room *int) (*yaml.Node, error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if depth > MaxDepth {
		return nil, tooDeep(node.Line)
	}
	if *room -= 1 + len(node.Value); *room < 0 {
		return nil, &Error{node.Line, true, "aliases expand the document past the limit of 2 MB: write the values out"}
	}
	for i, child := range node.Content {
		resolved, err := resolve(child, depth+1, room)
		if err != nil {
			return nil, err
		}
		node.Content[i] = resolved
	}
	return node, nil
}

func tooDeep(line int) error {
	return &Error{line, true, fmt.Sprintf("lists, keys or aliases are nested deeper than the limit of %d levels", MaxDepth)}
}

// syntaxError puts one of yaml.v3's errors into plain words, on the right line.
func syntaxError(source string, err error) error {
	problem, line := splitMessage(err)
	if strings.Contains(problem, "exceeded max depth") {
		return tooDeep(line)
	}
	advice := "check the indentation, and the quotes and brackets"
	switch {
	case strings.Contains(problem, "mapping values are not allowed"):
		advice = `start every key in the same column, and quote a value that holds a colon, as in title: "One: two"`
	case strings.Contains(problem, "could not find expected ':'"):
		advice = "write a key, a colon and a value, as in win_in: 3"
	case strings.Contains(problem, "expected ',' or"):
		advice = "separate items with commas and close the bracket, as in solution: [c6, f3, c5]"
	case strings.Contains(problem, "end of stream"):
		advice = `close the quotes, as in title: "One"`
	case strings.Contains(problem, "cannot start any token"), strings.Contains(problem, "anchor"),
		strings.Contains(problem, "alphabetic"):
		advice = `quote a value that starts with a sign, as in title: "*One*"`
	}
	return &Error{Line: faultyLine(source, problem, line), Cause: "this is not valid YAML or JSON (" + problem + "): " + advice}
}

func splitMessage(err error) (problem string, line int) {
	problem = strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, found := strings.CutPrefix(problem, "line "); found {
		number, after, _ := strings.Cut(rest, ": ")
		if line, err := strconv.Atoi(number); err == nil {
			return after, line
		}
	}
	return problem, 1
}

// faultyLine finds the first line that brings the problem about. yaml.v3 names the
// line where the enclosing block starts, or the one before it, or none.
func faultyLine(source, problem string, from int) int {
	const mostTried = 64 << 10
	if len(source) > mostTried {
		return from
	}
	lines := strings.SplitAfter(source, "\n")
	low, high := min(from, len(lines)), len(lines)
	for low < high {
		middle, found := (low+high)/2, ""
		if err := yaml.Unmarshal([]byte(strings.Join(lines[:middle], "")), new(yaml.Node)); err != nil {
			found, _ = splitMessage(err)
		}
		if found == problem {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// IsNull reports whether a value was left out, or written as null.
func IsNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }
