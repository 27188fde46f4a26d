// Package spare lets the last questions of a batch use the cores that it has no
// more work for. The offer travels in the context, as it changes only the speed.
package spare

import "context"

// Cores are the cores of a batch.
type Cores struct {
	// Drained is closed once every question has been started.
	Drained <-chan struct{}
	// Free holds a token for each idle core.
	Free chan struct{}
}

type key struct{}

// Offer returns a context whose users may borrow the cores.
func Offer(ctx context.Context, cores Cores) context.Context {
	return context.WithValue(ctx, key{}, cores)
}

// Offered returns the cores that a context offers, if it does.
func Offered(ctx context.Context) (Cores, bool) {
	cores, offered := ctx.Value(key{}).(Cores)
	return cores, offered
}

// Borrow waits for a core that no question will need. It reports false if the
// context ends first; otherwise the caller must call Return.
func (c Cores) Borrow(ctx context.Context) bool {
	for _, wait := range []<-chan struct{}{c.Drained, c.Free} {
		select {
		case <-wait:
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// Return gives back a borrowed core.
func (c Cores) Return() { c.Free <- struct{}{} }
