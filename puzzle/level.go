package puzzle

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// MaxWinIn is the greatest N for which a win in N may be asked or claimed.
const MaxWinIn = 12

// Level says how unique a win is. Each level implies those before it, so levels
// can be compared with <. The zero value is no level: none was stated or found.
type Level uint8

const (
	// LevelNone is a win with several keys.
	LevelNone Level = iota + 1
	// LevelKey is a win with exactly one key.
	LevelKey
	// LevelLine has one key, and some longest defence leaves a win that is at least LevelLine.
	LevelLine
	// LevelStrict has one key, and every longest defence leaves a win that is LevelStrict.
	LevelStrict
)

var levelNames = [...]string{LevelNone: "none", LevelKey: "key", LevelLine: "line", LevelStrict: "strict"}

// ParseLevel reads "none", "key", "line" or "strict", in any letter case.
func ParseLevel(text string) (Level, error) {
	for level := LevelNone; level <= LevelStrict; level++ {
		if strings.EqualFold(strings.TrimSpace(text), levelNames[level]) {
			return level, nil
		}
	}
	return 0, locale.Error("rule.not-level", "text", quoteShort(text))
}

// String returns the level's name, or "" for the zero value.
func (l Level) String() string {
	if l > LevelStrict {
		return ""
	}
	return levelNames[l]
}
