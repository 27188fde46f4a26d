package main

import (
	"strings"
	"unicode"
)

// These two give way to internal/text.

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func suggest(word string, names []string) string {
	for _, name := range names {
		if len(word) > 1 && strings.HasPrefix(name, word[:2]) {
			return name
		}
	}
	return ""
}
