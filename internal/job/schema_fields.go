package job

import (
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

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
