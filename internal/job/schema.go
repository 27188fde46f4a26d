package job

import (
	"embed"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Schema describes a kind of file, or the JSON of a command.
type Schema struct {
	Name, About string
	// results holds a value of each type that a command prints. A file has none.
	results []any
}

// Schemas lists the JSON Schemas. Those of the commands are derived from the jobs' result
// types, so they cannot drift.
func Schemas() []Schema {
	return []Schema{
		{Name: "puzzle", About: "a puzzle file"},
		{Name: "pack", About: "a " + puzzle.PackFile},
		command("solve", SolveResult{}),
		command("check", CheckResult{}),
		command("analyze", AnalyzeResult{}),
		command("polish", PolishResult{}),
		command("review", ReviewResult{}),
		command("explain", ExplainResult{}),
		command("generate", PackEntry{}),
		command("pack list", PackEntry{}, ShippedPack{}),
		command("pack build", PackEntry{}, LeftOut{}),
		command("pack add", PackEntry{}, LeftOut{}),
		command("pack remove", PackEntry{}),
		command("pack restore", PackEntry{}),
		command("pack move", PackEntry{}),
		{"export", "an object of export --format jsonl", []any{export.Row{}}},
		command("show", ShowResult{}),
		command("moves", MovesResult{}),
		command("perft", PerftResult{}),
	}
}

func command(name string, results ...any) Schema {
	return Schema{strings.ReplaceAll(name, " ", "-"), "an object of " + name + " --json", append(results, Refusal{})}
}

//go:embed *.schema.json
var files embed.FS

// JSON returns the schema.
func (e Schema) JSON() ([]byte, error) {
	if e.results == nil {
		return files.ReadFile(e.Name + ".schema.json")
	}
	whole := &jsonschema.Schema{Schema: "https://json-schema.org/draft/2020-12/schema", Title: "fivefive: " + e.About}
	for _, result := range e.results {
		kind := reflect.TypeOf(result)
		one, err := jsonschema.ForType(kind, &jsonschema.ForOptions{TypeSchemas: notations()})
		if err != nil {
			return nil, fmt.Errorf("the schema %s: %w", e.Name, err)
		}
		refine(one)
		one.Title, one.Required = kind.Name(), slices.DeleteFunc(one.Required, func(name string) bool { return mayBeAbsent(kind, name) })
		whole.AnyOf = append(whole.AnyOf, one)
	}
	indented, err := json.MarshalIndent(whole, "", "  ")
	return append(indented, '\n'), err
}

// notations returns the schemas of the types that JSON writes in notation.
func notations() map[reflect.Type]*jsonschema.Schema {
	move := &jsonschema.Schema{Type: "string", Pattern: "^" + cell + "(-" + cell + "|=h?v?d?u?)?$"}
	return map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[puzzle.Cell]():         {Type: "string", Pattern: "^" + cell + "$"},
		reflect.TypeFor[puzzle.Move]():         move,
		reflect.TypeFor[solver.Verdict]():      {Type: "string"},
		reflect.TypeFor[solver.Outcome]():      {Type: "string"},
		reflect.TypeFor[map[puzzle.Move]int](): {Type: "object", PropertyNames: move, AdditionalProperties: &jsonschema.Schema{Type: "integer"}},
	}
}

// refine adds what a Go type does not say: later releases may add fields, nothing is
// ever null, and some fields hold one of a few words.
func refine(s *jsonschema.Schema) {
	if len(s.Types) == 2 && s.Types[0] == "null" {
		s.Type, s.Types = s.Types[1], nil
	}
	if s.Items != nil {
		refine(s.Items)
	}
	for name, property := range s.Properties {
		s.AdditionalProperties = nil
		refine(property)
		if known, found := fields[name]; found {
			known.addTo(property)
		}
	}
}

// mayBeAbsent reports whether a field of a struct comes from an embedded pointer.
func mayBeAbsent(kind reflect.Type, name string) bool {
	return slices.ContainsFunc(reflect.VisibleFields(kind), func(field reflect.StructField) bool {
		return field.Tag.Get("json") == name && len(field.Index) > 1 && kind.Field(field.Index[0]).Type.Kind() == reflect.Pointer
	})
}
