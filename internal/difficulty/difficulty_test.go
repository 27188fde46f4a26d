package difficulty

import "testing"

func TestTheManualsExample(t *testing.T) {
	score := Facts{WinIn: 3, Quiet: 1, Threes: 5, Defences: 3, Choices: 18}.Score()
	if score != 39 || Of(score) != 3 {
		t.Errorf("score %d, grade %d", score, Of(score))
	}
}

func TestBounds(t *testing.T) {
	for n, want := range map[int][2]int{1: {1, 2}, 2: {1, 3}, 3: {2, 5}, 4: {3, 5}, 5: {3, 5}, 6: {4, 5}, 7: {5, 5}, 12: {5, 5}} {
		if least, most := Bounds(n); [2]int{least, most} != want {
			t.Errorf("a win in %d: got %d to %d, want %v", n, least, most, want)
		}
	}
}
