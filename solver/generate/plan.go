package generate

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const exampleSlot = "{variant: advanced, win_in: 2-3}"

// SetPlan sets the plan from the text of a file: a YAML list of slots, whose keys are
// [Flags]. What a slot leaves out, it takes from the options.
func (o *Options) SetPlan(name, plan string) error {
	var slots []Options
	for decoder := yaml.NewDecoder(strings.NewReader(plan)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return locale.Error("generate.plan.syntax", "place", name, "fault", strings.TrimPrefix(err.Error(), "yaml: "))
		}
		list := document.Content[0]
		if list.Kind != yaml.SequenceNode && list.ShortTag() != "!!null" {
			return locale.Error("generate.plan.list", "place", fmt.Sprint(name, ":", list.Line), "example", exampleSlot)
		}
		for _, node := range list.Content {
			slot, line, err := o.readSlot(cmp.Or(node.Alias, node))
			if slot.source = fmt.Sprint(name, ":", cmp.Or(line, node.Line)); err != nil {
				return slot.fault(len(slots), err)
			}
			slots = append(slots, slot)
		}
	}
	if o.Plan = slots; len(slots) == 0 {
		return locale.Error("generate.plan.list", "place", name, "example", exampleSlot)
	}
	return nil
}

// readSlot returns the options as a slot changes them, or else the line that is at fault.
func (o Options) readSlot(node *yaml.Node) (slot Options, line int, err error) {
	if node.Kind != yaml.MappingNode {
		return o, 0, locale.Error("generate.plan.keys", "example", exampleSlot)
	}
	flags, values := Flags()[runFlags:], map[string]*yaml.Node{}
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		if strings.HasPrefix(key.Value, "x-") {
			continue
		}
		f, err := findFlag(flags, key.Value)
		if err == nil && values[f.Name] != nil {
			err = locale.Error("generate.plan.twice", "key", key.Value)
		}
		if err != nil {
			return o, key.Line, err
		}
		values[f.Name] = cmp.Or(value.Alias, value)
	}
	slot = o
	if values["goal"] != nil || values["win-in"] != nil || values["save-in"] != nil {
		slot.aim, slot.WinIn, slot.SaveIn = "", Range{}, Range{}
	}
	for _, f := range flags {
		if value := values[f.Name]; value != nil {
			if err := f.set(&slot, wordOf(value)); err != nil {
				return o, value.Line, locale.Error("generate.plan.value", "key", f.key(), "fault", err)
			}
		}
	}
	if slot.depths() == (Range{}) && slot.goal() == o.goal() {
		slot.WinIn, slot.SaveIn = o.WinIn, o.SaveIn
	}
	if slot.goal() == Save && values["unique"] == nil {
		slot.Unique = 0
	}
	if slot.Variant == puzzle.Simple && o.Variant == puzzle.Advanced && values["tiles"] == nil {
		slot.Tiles = puzzle.TileSet{}
	}
	return slot, 0, nil
}

// wordOf returns a value as a flag would have it: a list is joined by commas.
func wordOf(value *yaml.Node) string {
	var words []string
	for _, item := range value.Content {
		words = append(words, item.Value)
	}
	return value.Value + strings.Join(words, ",")
}

// fault names the slot, with this index in its plan, that an error is about.
func (o Options) fault(index int, err error) error {
	err = locale.Error("generate.plan.slot", "number", index+1, "fault", err)
	if o.source == "" {
		return err
	}
	return locale.Error("generate.plan.value", "key", o.source, "fault", err)
}

// planText returns a plan that has these settled slots.
func planText(plan []Options) string {
	var slots []string
	flags := Flags()[runFlags:]
	for _, slot := range plan {
		var pairs []string
		for _, f := range flags {
			word := f.get(slot)
			if strings.ContainsAny(word, ",:") {
				word = strconv.Quote(word)
			}
			if word != "" {
				pairs = append(pairs, f.key()+": "+word)
			}
		}
		slots = append(slots, "{"+strings.Join(pairs, ", ")+"}")
	}
	return "[" + strings.Join(slots, ", ") + "]"
}
