package puzzles

// InOrder is Names, for callers that have not moved yet.
var InOrder = Names
