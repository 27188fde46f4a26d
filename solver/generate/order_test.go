package generate

import (
	"slices"
	"testing"
)

func TestOrderPartsLikeNeighboursWithinADifficulty(t *testing.T) {
	fork, decoy := []string{"fork"}, []string{"decoy"}
	pack := []Place{{0, 1, 1, "a", fork}, {0, 1, 2, "b", fork}, {0, 1, 3, "c", decoy}, {0, 1, 4, "d", fork}, {0, 2, 5, "e", decoy}, {0, 2, 6, "f", decoy}, {0, 2, 7, "g", fork}}
	for range 2 {
		Order(pack, func(p Place) Place { return p })
		ids := ""
		for _, p := range pack {
			ids += p.ID
		}
		if ids != "acbdegf" {
			t.Errorf("the order is %s", ids)
		}
		slices.Reverse(pack)
	}
}
