package mine

import (
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/difficulty"
)

// obstacle says why no win in n is to be sought, and what to relax. It returns two
// empty strings if one may meet the request.
func (r Request) obstacle(n int) (cause, advice string) {
	switch least, most := difficulty.Bounds(n); {
	case most < r.Difficulty.Min:
		return fmt.Sprintf("no win in %d has a difficulty over %d", n, most), "a higher --win-in or a lower --difficulty"
	case least > r.Difficulty.Max:
		return fmt.Sprintf("no win in %d has a difficulty under %d", n, least), "a lower --win-in or a higher --difficulty"
	}
	for _, theme := range r.Themes {
		switch {
		case n < shortestWin[theme]:
			return fmt.Sprintf("no win in %d has the theme %s", n, theme), "a higher --win-in or another --theme"
		case n == 1 && r.Phase == Placing && slices.Contains(movingThemes, theme):
			return "no win in 1 by laying a tile has the theme " + theme, "a higher --win-in or --phase moving"
		case n == 2 && r.WinIn.Max > 2 && r.Games == nil && (theme == themeQuietKey || theme == themeZugzwang):
			// The defender would have to open the line by moving. Asked for alone, it is still sought.
			return "a win in 2 hardly ever has the theme " + theme, "a higher --win-in"
		}
	}
	return "", ""
}

// possible returns each N of the range that has no obstacle.
func (r Request) possible() []int {
	var depths []int
	for n := r.WinIn.Min; n <= r.WinIn.Max; n++ {
		if cause, _ := r.obstacle(n); cause == "" {
			depths = append(depths, n)
		}
	}
	return depths
}

// PassedOver says why, for each N of the range whose share goes to the others.
func (r Request) PassedOver() []string {
	if len(r.possible()) == 0 {
		return nil
	}
	var causes []string
	for n := r.WinIn.Min; n <= r.WinIn.Max; n++ {
		if cause, _ := r.obstacle(n); cause != "" {
			causes = append(causes, cause)
		}
	}
	return causes
}

// quota returns how many wins in n a complete pack holds. The count is shared among
// the possible depths, and what does not divide evenly goes to the shortest wins.
func (r Request) quota(n int) int {
	depths := r.possible()
	place := slices.Index(depths, n)
	if place < 0 {
		return 0
	}
	share := r.Count / len(depths)
	if place < r.Count%len(depths) {
		share++
	}
	return share
}
