package puzzle

import (
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// encodeYAML makes the only call of yaml.v3's encoder. At its default indent, that
// encoder can write a block that it cannot read.
func encodeYAML(node *yaml.Node) (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(node)
	return out.String(), err
}

// mappingNode builds a mapping. A key is left out if its value is zero.
type mappingNode struct{ *yaml.Node }

func newMapping() mappingNode { return mappingNode{&yaml.Node{Kind: yaml.MappingNode}} }

func (m mappingNode) put(key string, value *yaml.Node) {
	m.Content = append(m.Content, textNode(key), value)
}

func (m mappingNode) text(key, value string) {
	if value != "" {
		m.put(key, textNode(value))
	}
}

func (m mappingNode) number(key string, value int) {
	if value != 0 {
		m.put(key, wordNode(strconv.Itoa(value)))
	}
}

// nest puts a list or a mapping.
func (m mappingNode) nest(key string, value *yaml.Node) {
	if len(value.Content) > 0 {
		m.put(key, value)
	}
}

func listNode(items []string, style yaml.Style) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: style}
	for _, item := range items {
		list.Content = append(list.Content, textNode(item))
	}
	return list
}

var (
	// bareText has nothing that YAML, or the mending of it, gives a meaning to.
	bareText = pattern(`^[\pL\pN_]([\pL\pN_ =./+()'’!-]*[\pL\pN_=./+()'’!-])?$`)
	// typedText is what YAML 1.1 or 1.2 may take for a truth value or a number, beyond what yaml.v3 does.
	typedText = pattern(`(?i)^(y|n|yes|no|on|off|\d[\d_.e+-]*)$`)
	// blockText is lines that all start and end with a visible sign, or are empty.
	blockText = pattern(`^[^\pC\pZ]( *[^\pC\pZ])*(\n+[^\pC\pZ]( *[^\pC\pZ])*)+\n?$`)
)

// textNode is text that any YAML reader takes for that text.
func textNode(s string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(s, "\ufffd")}
	if strings.Contains(s, "\n") && blockText().MatchString(s) {
		node.Style = yaml.LiteralStyle
	} else if !bareText().MatchString(s) || typedText().MatchString(s) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// wordNode is like textNode, but leaves a number or a truth value unquoted.
func wordNode(s string) *yaml.Node {
	if bareText().MatchString(s) && !strings.EqualFold(s, "null") {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: s}
	}
	return textNode(s)
}

// userNode returns the value of a user's key as it is written: with no comment or anchor, and in brackets if it has parts.
func userNode(given *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: given.Kind, Tag: given.Tag, Value: given.Value, Style: given.Style&yaml.TaggedStyle | yaml.FlowStyle}
	switch given.ShortTag() {
	case "!!str":
		return textNode(given.Value)
	case "!!null":
		node.Value = "null"
	}
	for _, part := range given.Content {
		if part = userNode(part); part.Tag == "!!timestamp" && strings.Contains(part.Value, ":") {
			part.Style |= yaml.TaggedStyle // in brackets it is quoted, which alone would make it text
		}
		node.Content = append(node.Content, part)
	}
	return node
}

// userValue returns a parsed value as [UserKey] holds it.
func userValue(given *yaml.Node) string {
	m := newMapping()
	m.put("x", userNode(given))
	written, _ := encodeYAML(m.Node) // what was parsed can be written
	return strings.TrimSuffix(strings.TrimPrefix(written, "x: "), "\n")
}
