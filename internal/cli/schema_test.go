package cli

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/urfave/cli/v2"
	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// strictSchema returns a printed schema, closed to the fields that it does not name.
func strictSchema(t *testing.T, name string) *jsonschema.Resolved {
	t.Helper()
	got := runProgram(t, "", "schema", name)
	var printed jsonschema.Schema
	if err := json.Unmarshal([]byte(got.stdout), &printed); err != nil {
		t.Fatalf("schema %s: %v: %v", name, err, got)
	}
	closeObjects(&printed)
	resolved, err := printed.Resolve(nil)
	if err != nil {
		t.Fatalf("schema %s: %v", name, err)
	}
	return resolved
}

func closeObjects(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if s.Type == "object" && s.Properties != nil {
		s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
	for _, inner := range slices.Concat(slices.Collect(maps.Values(s.Properties)), s.AnyOf, []*jsonschema.Schema{s.Items}) {
		closeObjects(inner)
	}
}

// schemaInputs holds a win, a cook, no win, a save, other rules, a finished game and an invalid position.
const schemaInputs = `title: A win
position: simple:g://2G1B/2GBGB/3GB
---
position: simple:b:BBBB/GGGG
---
position: simple:b:///4GGG/4BG/3BBGB/5B
---
position: simple:g:2BBB/2BG/GGBGG/BB1GG
save_in: 2
---
position: advanced:b:BhBhBhBh/GdGdGdGh
tiles: [h, h, h, h, h, d, d, d, d]
lone_tile: next-turn
---
position: simple:g:BBBBB/GGGG
---
position: simple:b:B1G
---
position: simple:g:2G1B/2GBGB/3GB
`

// schemaRuns are run in order, in one folder. Each starts with the name of its schema.
var schemaRuns = []string{
	"solve: solve --tree in.yaml",
	"solve: solve --json --timeout 1ns in.yaml",
	"check: check --json --unique strict in.yaml",
	"check: check --json --goal save in.yaml",
	"analyze: analyze --json in.yaml",
	"analyze: analyze --json --timeout 1ns in.yaml",
	"review: review --json games.txt",
	"review: review --json --max 1 games.txt",
	"show: show --json in.yaml",
	"show: show --json --play _a1 in.yaml",
	"moves: moves --json in.yaml",
	"perft: perft --json --depth 1 in.yaml",
	"export: export --tree --format jsonl in.yaml",
	"explain: explain --json in.yaml",
	"explain: explain --json --move c5 --effort 1ms in.yaml",
	"explain: explain --json --timeout 1ns in.yaml",
	"generate: generate --json --out new --seed 1 --count 1 --win-in 2",
	"generate: generate --json --out saves --seed 1 --count 1 --save-in 1",
	"polish: polish --json --count 1 simple:g://2G1B/2GBGB/3GB simple:b:BG",
	"pack-list: pack list --json",
	"pack-list: pack list --json in.yaml new",
	"pack-build: pack build --json --out book in.yaml",
	"pack-add: pack add --json --chapter More book in.yaml new",
	"pack-move: pack move --json book 1 --to 2",
	"pack-remove: pack remove --json book 1",
	"pack-restore: pack restore --json book",
}

func TestEveryCommandsJSONFitsItsSchema(t *testing.T) {
	t.Chdir(t.TempDir())
	games := "1. e5 f5 2. f4 e4 3. d4 g4 4. d3 f3 5. c3 g3 6. d6 c7 7. d5 d2 8. d7\na1 d4\n"
	if err := errors.Join(os.WriteFile("in.yaml", []byte(schemaInputs), 0o666), os.WriteFile("games.txt", []byte(games), 0o666)); err != nil {
		t.Fatal(err)
	}
	tried := map[string]bool{}
	for _, run := range schemaRuns {
		name, words, _ := strings.Cut(run, ": ")
		tried[name] = true
		strict, got := strictSchema(t, name), runProgram(t, "", strings.Fields(words)...)
		if got.stdout == "" {
			t.Errorf("%s: %v", words, got)
		}
		for _, object := range objects(t, got) {
			if err := strict.Validate(object); err != nil {
				t.Errorf("%s: %v\n%v", words, err, object)
			}
		}
		if strict.Validate(map[string]any{"input": "x", "index": 1}) == nil {
			t.Errorf("the schema %s accepts an object that says nothing", name)
		}
	}
	eachCommand(rootCommand(), nil, func(command *cli.Command, path []string) {
		if name := strings.Join(path, "-"); findFlag(command, "--json") != nil && !tried[name] {
			t.Errorf("%s prints JSON, but its schema is not tried", name)
		}
	})
}

func TestStoredFilesFitTheirSchemas(t *testing.T) {
	schemas := map[bool]*jsonschema.Resolved{false: strictSchema(t, "puzzle"), true: strictSchema(t, "pack")}
	for _, pattern := range []string{"puzzles/course/*.yaml", "puzzles/*/pack.yaml", "puzzle/testdata/format2/*.yaml"} {
		files, _ := filepath.Glob(filepath.Join("..", "..", pattern))
		if len(files) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, file := range files {
			var document any
			content, err := os.ReadFile(file)
			if err = errors.Join(err, yaml.Unmarshal(content, &document)); err == nil {
				err = schemas[puzzle.IsPackFile(filepath.Base(file))].Validate(document)
			}
			if err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}

// The reader lists its keys when it meets an unknown one.
func TestTheSchemasOfFilesHaveTheReadersKeys(t *testing.T) {
	const unknown = "position: simple:g:B\nzzzzzz: 1\n"
	_, packFault := puzzle.ReadPack("", strings.NewReader("zzzzzz: 1\n"))
	for complaint, described := range map[string]*jsonschema.Schema{
		runProgram(t, unknown, "show", "-").stderr: strictSchema(t, "puzzle").Schema().Defs["puzzle"],
		packFault.Error():                          strictSchema(t, "pack").Schema(),
	} {
		_, list, _ := strings.Cut(complaint, "the keys are ")
		list, _, _ = strings.Cut(list, ";")
		if keys := slices.Sorted(strings.SplitSeq(list, ", ")); !slices.Equal(keys, slices.Sorted(maps.Keys(described.Properties))) {
			t.Errorf("the reader has the keys %v, and the schema %v", keys, slices.Sorted(maps.Keys(described.Properties)))
		}
	}
}
