package puzzle

import "context"

// Perft counts the sequences of exactly depth legal moves. A win ends a sequence,
// so it counts only as the last move. It stops with the context's error when the
// context ends.
func (p Position) Perft(ctx context.Context, depth int) (int64, error) {
	switch {
	case depth <= 0:
		return 1, nil
	case depth == 1:
		return int64(len(p.Moves())), nil
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	var total int64
	for _, next := range p.Successors() {
		count, err := next.Perft(ctx, depth-1)
		if err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}
