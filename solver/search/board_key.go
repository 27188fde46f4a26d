package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// hashKey is a 128-bit hash of a position: the exclusive or of a scrambled value for
// each of its features.
type hashKey [2]uint64

// The features that are not tiles, each in a range of its own.
const (
	featureRoles   = 1 << 32
	featureFace    = 2 << 32
	featureReading = 3 << 32
)

// keyFor returns the hash of the position and of who attacks in it.
func (b *board) keyFor(attacker puzzle.Colour) hashKey {
	key := b.key
	key.flip(featureRoles | uint64(b.toMove)<<1 | uint64(attacker))
	return key
}

// gameKey hashes the reading and the tile set, and so the variant: the simple rule has none.
func gameKey(p puzzle.Position) hashKey {
	var key hashKey
	key.flip(featureReading | uint64(p.Rules().LoneTile))
	if p.Variant() == puzzle.Advanced {
		for i, face := range p.TileSet().Faces() {
			key.flip(featureFace | uint64(i)<<4 | uint64(face))
		}
	}
	return key
}

func (k *hashKey) flip(feature uint64) {
	k[0] ^= scramble(2 * feature)
	k[1] ^= scramble(2*feature + 1)
}

// scramble returns the nth output of the SplitMix64 generator.
func scramble(n uint64) uint64 {
	z := (n + 1) * 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
