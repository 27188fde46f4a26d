package testpos

import (
	"os"
	"strconv"
)

// Rounds returns how many positions a property test should try: the usual number,
// times FIVEFIVE_EFFORT if that is set.
func Rounds(usual int) int {
	if effort, err := strconv.Atoi(os.Getenv("FIVEFIVE_EFFORT")); err == nil && effort > 1 {
		return usual * effort
	}
	return usual
}
