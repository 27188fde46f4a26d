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

const cell = "_?[a-z]+_?[0-9]+"

// field is what holds for a field of that name, wherever it appears.
type field struct {
	about string
	// words are the values that it may have, separated by spaces.
	words   string
	pattern string
}

func (f field) addTo(s *jsonschema.Schema) {
	if s.Description = f.about; s.Type != "string" {
		return
	}
	if f.pattern != "" {
		s.Pattern = f.pattern
	}
	for word := range strings.FieldsSeq(f.words) {
		s.Enum = append(s.Enum, word)
	}
}

var fields = map[string]field{
	"input":     {about: "The argument, or the file within a folder."},
	"index":     {about: "The place in that input, from 1."},
	"position":  {about: "A position in one-line notation.", pattern: "^(simple|advanced):[bg]:"},
	"tiles":     {about: "Each player's nine faces, if they are not the usual ones.", pattern: "^[hvdu]+(,[hvdu]+){8}$"},
	"lone_tile": {about: "The reading of the lone-tile rule, if it is not now.", words: "next-turn"},
	"id":        {about: "The same for every shift, turn, mirror and exchange of colours."},
	"origin":    {about: "The input's name for the cell that position calls a1.", pattern: "^" + cell + "$"},
	"cell":      {pattern: "^" + cell + "$"},

	"variant": {words: "simple advanced"},
	"phase":   {words: "placing moving"},
	"to_move": {words: "blue green"},
	"player":  {words: "blue green"},
	"colour":  {words: "blue green"},
	"winner":  {words: "blue green"},

	"result":         {about: "The verdict on a position, or the value of a move. Only a time-out leaves it unknown.", words: "win save none loss open unknown"},
	"in":             {about: "The number of moves that the winner needs."},
	"max":            {about: "How many moves ahead the solver looked."},
	"win_in":         {about: "The least N of the win."},
	"save_in":        {about: "The least N for which one move alone does not lose."},
	"no_win_within":  {about: "The depth to which there is proved to be no win."},
	"no_save_within": {about: "The depth to which there is proved to be no save."},
	"keys":           {about: "Every first move that solves the puzzle, sorted."},
	"holds":          {about: "Whether a save's key is no loss one move deeper either."},
	"unique":         {about: "The level of uniqueness.", words: "none key line strict"},
	"sound":          {about: "Whether the puzzle was solved and has no flaw."},
	"tree":           {about: "A winning answer to every defence."},
	"mark":           {words: "blunder missed-win slower-win"},
	"better":         {about: "The moves of the best value."},
	"within":         {about: "How many moves ahead this value and mark look."},
	"losing_move":    {about: "The place in moves, from 1, of the blunder that lost the game."},
	"lost_by":        {about: "The place in moves of the move with which the game was lost at the latest."},
	"difficulty":     {about: "From 1 to 5. It is advice, and may change."},

	"other_reading": {about: "The verdict under the other reading of the lone tile, if it differs or was not settled."},
	"reading":       {words: "now next-turn"},
	"dump":          {about: "The folder of the certificate."},

	"engine": {about: "It is sat only if formulas proved the whole verdict.", words: "sat search"},
	"stats":  {about: "What the answer cost. It is for information, and may change."},
	"error":  {about: "Why there is no answer, in a sentence that may change."},
	"code":   {about: "A fixed word for the kind of error."},
}
