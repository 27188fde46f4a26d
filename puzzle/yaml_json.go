package puzzle

import (
	"encoding/json"
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"
)

// jsonParser builds the tree of a valid JSON text. yaml.v3 cannot: it refuses
// surrogate pairs, long keys and tabs in some places.
type jsonParser struct {
	source  string
	decoder *json.Decoder
	line    int
	counted int // the offset up to which lines are counted
}

func parseJSON(source string) (*yaml.Node, error) {
	parser := jsonParser{source: source, decoder: json.NewDecoder(strings.NewReader(source)), line: 1}
	parser.decoder.UseNumber()
	return parser.value(0)
}

func (p *jsonParser) token() (json.Token, error) {
	token, err := p.decoder.Token()
	if err != nil {
		return nil, &Error{Line: p.line, Cause: "this is not valid JSON: " + err.Error()}
	}
	offset := int(p.decoder.InputOffset())
	p.line += strings.Count(p.source[p.counted:offset], "\n")
	p.counted = offset
	return token, nil
}

func (p *jsonParser) value(depth int) (*yaml.Node, error) {
	token, err := p.token()
	if err != nil {
		return nil, err
	}
	if depth > MaxDepth {
		return nil, tooDeep(p.line)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: p.line}
	switch token := token.(type) {
	case json.Delim:
		node.Kind, node.Style = yaml.SequenceNode, yaml.FlowStyle
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		return node, p.fill(node, depth)
	case string:
		node.Value, node.Style, node.Tag = token, yaml.DoubleQuotedStyle, "!!str"
	case nil:
		node.Value = "null"
	default:
		node.Value = fmt.Sprint(token)
	}
	return node, nil
}

// fill reads the contents of an object or an array, and its closing bracket.
func (p *jsonParser) fill(node *yaml.Node, depth int) error {
	for p.decoder.More() {
		child, err := p.value(depth + 1)
		if err != nil {
			return err
		}
		node.Content = append(node.Content, child)
	}
	_, err := p.token()
	return err
}
