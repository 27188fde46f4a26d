package generate

import (
	"slices"
	"testing"
)

func TestOrderPartsLikeNeighboursWithinADifficulty(t *testing.T) {
	fork, decoy := []string{"fork"}, []string{"decoy"}
	pack := []Place{{1, 1, "a", fork}, {1, 2, "b", fork}, {1, 3, "c", decoy}, {1, 4, "d", fork}, {2, 5, "e", decoy}, {2, 6, "f", decoy}, {2, 7, "g", fork}}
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
