package puzzles

// InOrder is Names, for callers that have not moved yet.
var InOrder = Names

// FirstEdition is false of every shipped pack. It goes with its last caller.
func FirstEdition(string) bool { return false }
