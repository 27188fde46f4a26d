package generate

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Flag is an option as text: a flag of the command, a key of a plan and a line of pack.yaml.
type Flag struct {
	Name    string
	Usage   string // in which a word in backquotes names the value
	Choices []string

	set func(o *Options, word string) error
	// get returns the text of a settled option, or "" if it is not to be recorded.
	get func(o Options) string
}

// runFlags is how many of the Flags belong to a whole run; a slot has the others.
const runFlags = 3

// Flags returns the options that can be given as text.
func Flags() []Flag {
	return []Flag{
		field("count", "make this `NUMBER` of puzzles (default: 10)", text.Number(1, math.MaxInt32), func(o *Options) *int { return &o.Count }, new(0)),
		field("seed", "this `NUMBER` decides the pack (default: the folder's, or new)", text.Number[uint64](0, math.MaxUint64),
			func(o *Options) *uint64 { return &o.Seed }, nil),
		field("shard", "make part `I/K`, for pack build to join", parseShard, func(o *Options) *Shard { return &o.Shard }, &whole),
		field("variant", "the `RULE`: simple or advanced (default: simple)", puzzle.ParseVariant,
			func(o *Options) *puzzle.Variant { return &o.Variant }, nil, "simple", "advanced"),
		field("phase", "start in this `PHASE`: placing, moving or any (default: any)", ParsePhase,
			func(o *Options) *Phase { return &o.Phase }, nil, phaseNames...),
		field("win-in", "wins in `N` moves, or a range, filled evenly (default: 2-3)", ParseRange,
			func(o *Options) *Range { return &o.WinIn }, new(Range)),
		field("goal", "the `GOAL` of each puzzle: win or save (default: win)", text.OneOf(Win, Save),
			func(o *Options) *Goal { return &o.aim }, new(Win), string(Win), string(Save)),
		field("save-in", "saves in `N` moves, or a range (default with --goal save: 2-3)", ParseRange,
			func(o *Options) *Range { return &o.SaveIn }, new(Range)),
		field("unique", "the least `LEVEL`: key, line or strict (default: line)", puzzle.ParseLevel,
			func(o *Options) *puzzle.Level { return &o.Unique }, new(puzzle.Level), "key", "line", "strict"),
		field("difficulty", "only this `GRADE`, or a range of them", ParseRange, func(o *Options) *Range { return &o.Difficulty }, &anyGrade),
		themeField("theme", "only puzzles with all of these `THEMES`, such as fork,gap", func(o *Options) *[]string { return &o.Themes }),
		themeField("without-theme", "only puzzles with none of these `THEMES`", func(o *Options) *[]string { return &o.WithoutThemes }),
		field("max-tiles", "at most this `NUMBER` of tiles on the table", text.Number(1, allTiles),
			func(o *Options) *int { return &o.MaxTiles }, new(allTiles)),
		field("lone-tile", "`WHEN` a lone tile is brought back: now (the default) or next-turn", puzzle.ParseLoneTile,
			func(o *Options) *puzzle.LoneTile { return &o.LoneTile }, new(puzzle.LoneTile), "now", "next-turn"),
		field("tiles", "nine other `FACES` for the advanced rule, such as h,h,d,d,hv,du,hd,hu,hvdu", puzzle.ParseTileSet,
			func(o *Options) *puzzle.TileSet { return &o.Tiles }, new(puzzle.TileSet)),
		{"around", "only puzzles that hold this `SKETCH`: a position, or the file of a diagram", nil, (*Options).setSketch, Options.sketchText},
		field("key", "with --around: this `MOVE` is the key", parseKey, func(o *Options) **puzzle.Move { return &o.Key }, new(*puzzle.Move)),
	}
}

// field returns the flag for one field, whose value is recorded unless it is the usual one.
func field[T comparable](name, usage string, parse func(string) (T, error), of func(*Options) *T, usual *T, choices ...string) Flag {
	set := func(o *Options, word string) (err error) {
		*of(o), err = parse(word)
		return err
	}
	return Flag{name, usage, choices, set, func(o Options) string {
		if usual != nil && *of(&o) == *usual {
			return ""
		}
		return fmt.Sprint(*of(&o))
	}}
}

// themeField returns the flag for a sorted set of themes, to which each use adds.
func themeField(name, usage string, of func(*Options) *[]string) Flag {
	add := func(o *Options, words string) error {
		for word := range strings.SplitSeq(words, ",") {
			theme, err := text.OneOf(analyze.Themes()...)(word)
			if err != nil {
				return err
			}
			*of(o) = slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(*of(o)), theme))))
		}
		return nil
	}
	return Flag{name, usage, analyze.Themes(), add, func(o Options) string { return strings.Join(*of(&o), ",") }}
}

// key is the flag's name as files spell it.
func (f Flag) key() string { return strings.ReplaceAll(f.Name, "-", "_") }

// findFlag returns the one of some flags that a name or a key stands for.
func findFlag(flags []Flag, name string) (Flag, error) {
	var keys []string
	for _, f := range flags {
		keys = append(keys, f.key())
	}
	key, err := text.OneOf(keys...)(strings.ReplaceAll(strings.TrimLeft(name, "-"), "-", "_"))
	return flags[max(slices.Index(keys, key), 0)], err
}

// Set sets the option of one of the [Flags], such as "win-in" or "win_in", from its text.
// Themes add up. A sketch takes the rules that are set before it.
func (o *Options) Set(name, word string) error {
	f, err := findFlag(Flags(), name)
	if err != nil {
		return err
	}
	return f.set(o, word)
}

// Record returns the text of settled options for pack.yaml, but for the seed, the games and
// the puzzles to exclude. A plan is written on one line, as a plan.
func (o Options) Record() map[string]string {
	record, flags := map[string]string{}, Flags()
	if len(o.Plan) > 0 {
		record["plan"], flags = planText(o.Plan), flags[:runFlags]
	}
	for _, f := range flags {
		if word := f.get(o); word != "" && f.Name != "seed" {
			record[f.key()] = word
		}
	}
	return record
}

// Title returns a title for a pack made with settled options.
func (o Options) Title() string {
	if len(o.Plan) > 0 {
		return "Puzzles to a plan"
	}
	title := fmt.Sprintf("%s in %v, %v rule", map[Goal]string{Win: "Win", Save: "Save"}[o.goal()], o.depths(), o.Variant)
	if o.Phase != AnyPhase {
		title += fmt.Sprintf(", %v phase", o.Phase)
	}
	return title
}

// setSketch reads a sketch's text. It takes the tile set and the reading, unless they are the usual ones.
func (o *Options) setSketch(text string) error {
	var rules puzzle.ReadOptions
	if o.Tiles != (puzzle.TileSet{}) {
		rules.TileSet = &o.Tiles
	}
	if o.LoneTile != puzzle.LoneTileNow {
		rules.LoneTile = &o.LoneTile
	}
	sketch, err := puzzle.ReadSketch("", strings.NewReader(text), rules)
	o.Around = &sketch
	return err
}

// sketchText describes the sketch for pack.yaml, as in "blue to move c3=B d4=G e4=x".
func (o Options) sketchText() (text string) {
	if o.Around == nil {
		return ""
	}
	for _, tile := range o.Around.Tiles {
		text += fmt.Sprintf(" %v=%v", tile.Cell, tile)
	}
	for _, cell := range o.Around.Empty {
		text += fmt.Sprintf(" %v=x", cell)
	}
	return o.Around.ToMove.String() + " to move" + text
}

// Phase is the phase of a puzzle's starting position.
type Phase uint8

// The phases that can be asked for.
const (
	AnyPhase Phase = iota
	Placing
	Moving
)

var phaseNames = []string{AnyPhase: "any", Placing: "placing", Moving: "moving"}

// ParsePhase reads "any", "placing" or "moving", in any letter case.
func ParsePhase(word string) (Phase, error) { return text.OneOf(AnyPhase, Placing, Moving)(word) }

func (p Phase) String() string { return phaseNames[p] }

// PhaseOf returns the phase that a position is in.
func PhaseOf(p puzzle.Position) Phase {
	if p.Placing() {
		return Placing
	}
	return Moving
}

// Goal is what a puzzle asks for.
type Goal string

// The goals.
const (
	Win  Goal = "win"
	Save Goal = "save"
)

// flag returns the flag that gives the goal's N.
func (g Goal) flag() string { return "--" + string(g) + "-in" }

// in returns words such as "win in 3", for a message.
func (g Goal) in(depths any) error {
	return locale.Error("generate.kind."+string(g), "depths", depths)
}

// Range is the whole numbers from Min to Max. In [Options], a Max of 0 stands for Min.
type Range struct{ Min, Max int }

// ParseRange reads "3" or "2-4". Neither number may be 0.
func ParseRange(text string) (Range, error) {
	ends := strings.Split(strings.ReplaceAll(text, "–", "-"), "-")
	if low, high := positive(ends[0]), positive(ends[len(ends)-1]); low > 0 && high > 0 && len(ends) <= 2 {
		return Range{low, high}, nil
	}
	return Range{}, locale.Error("generate.bad.span", "word", strconv.Quote(text))
}

func (r Range) String() string {
	if r.Min == r.Max {
		return strconv.Itoa(r.Min)
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}

// Within reports whether the range goes upwards, and lies from low to high.
func (r Range) Within(low, high int) bool { return low <= r.Min && r.Min <= r.Max && r.Max <= high }

// Has reports whether a number is in the range.
func (r Range) Has(n int) bool { return r.Min <= n && n <= r.Max }

func (r Range) or(fallback Range) Range { return cmp.Or(Range{r.Min, cmp.Or(r.Max, r.Min)}, fallback) }

// Shard is one of several independent streams of puzzles, counted from 1.
type Shard struct{ Index, Of int }

// whole is the stream of a run that is not shared out.
var whole = Shard{1, 1}

func parseShard(text string) (Shard, error) {
	if index, of, _ := strings.Cut(text, "/"); positive(index) > 0 && positive(of) > 0 {
		return Shard{positive(index), positive(of)}, nil
	}
	return Shard{}, locale.Error("generate.bad.shard", "word", strconv.Quote(text))
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Of) }

// positive returns the number above 0 that a word stands for, or else 0.
func positive(word string) int {
	n, _ := text.Number(1, math.MaxInt32)(word)
	return n
}

func parseKey(word string) (*puzzle.Move, error) {
	key, err := puzzle.ParseMove(word)
	return &key, err
}
