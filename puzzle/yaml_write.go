package puzzle

import (
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// String writes text so that any YAML reader takes it as that text, and not as a
// number, a date or a truth value. It fits on a line, inside brackets too.
func String(s string) string {
	s = strings.ToValidUTF8(s, "\ufffd")
	if isBare(s) && !looksTyped(s) {
		return s
	}
	return strconv.Quote(s) // Go's escapes are all YAML's too
}

// Word is like [String], but leaves a number or a truth value unquoted.
func Word(s string) string {
	if isBare(s) && !strings.EqualFold(s, "null") {
		return s
	}
	return String(s)
}

// Text is like [String] for the value of a top-level key, and writes several lines as a block.
func Text(s string) string {
	body, ended := strings.CutSuffix(s, "\n")
	lines := strings.Split(body, "\n")
	if len(lines) == 1 || lines[0] == "" || lines[len(lines)-1] == "" {
		return String(s)
	}
	block := "|-"
	if ended {
		block = "|"
	}
	for _, line := range lines {
		if line != strings.TrimSpace(line) || strings.ContainsFunc(line, unprintable) {
			return String(s)
		}
		block += strings.TrimRight("\n  "+line, " ")
	}
	return block
}

func unprintable(letter rune) bool {
	return letter == unicode.ReplacementChar || !unicode.IsPrint(letter)
}

// isBare reports whether s has nothing that YAML gives a meaning to.
func isBare(s string) bool {
	for i, letter := range s {
		inWord := unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == '_'
		if !inWord && (i == 0 || !strings.ContainsRune(" -=./+()'’!", letter)) {
			return false
		}
	}
	return s != "" && !strings.HasSuffix(s, " ")
}

// looksTyped reports whether YAML 1.1 or 1.2 might read a bare word as other than text.
func looksTyped(s string) bool {
	s = strings.ToLower(s)
	switch s {
	case "null", "true", "false", "yes", "no", "on", "off", "y", "n":
		return true
	}
	digits := "0123456789_.e+-"
	if len(s) > 2 && s[0] == '0' && strings.Contains("xob", s[1:2]) {
		s, digits = "0"+s[2:], "0123456789_abcdef+-"
	}
	return '0' <= s[0] && s[0] <= '9' && strings.Trim(s, digits) == ""
}

// Value writes a tree from [Parse] as the value of a top-level key. Parsing the
// result and writing it again changes nothing.
func Value(node *yaml.Node) string {
	if node.Kind == yaml.ScalarNode && node.ShortTag() == "!!str" && strings.Contains(node.Value, "\n") {
		return Text(node.Value)
	}
	var out strings.Builder
	writeFlow(&out, node)
	return out.String()
}

func writeFlow(out *strings.Builder, node *yaml.Node) {
	tagged := node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str"
	if tagged {
		out.WriteString(tag(node.Tag) + " ")
	}
	switch {
	case node.Kind == yaml.SequenceNode:
		writeItems(out, node.Content, "[]", ", ")
	case node.Kind == yaml.MappingNode:
		writeItems(out, node.Content, "{}", ": ")
	case tagged || node.ShortTag() == "!!str":
		out.WriteString(String(node.Value))
	case IsNull(node):
		out.WriteString("null")
	default:
		out.WriteString(node.Value)
	}
}

// writeItems puts afterEven after the first item, the third and so on, and commas after the others.
func writeItems(out *strings.Builder, items []*yaml.Node, brackets, afterEven string) {
	out.WriteByte(brackets[0])
	for i, item := range items {
		if i%2 == 1 {
			out.WriteString(afterEven)
		} else if i > 0 {
			out.WriteString(", ")
		}
		writeFlow(out, item)
	}
	out.WriteByte(brackets[1])
}

func tag(name string) string {
	if rest := strings.TrimLeft(name, "!"); rest != name && len(name)-len(rest) <= 2 && rest != "" && url.QueryEscape(rest) == rest {
		return name
	}
	return "!<" + url.PathEscape(name) + ">"
}
