package prover

import (
	"fmt"
	"sync"

	"github.com/fivefive-puzzles/fivefive/internal/engine/formula"
)

// auditor passes each decided formula to Options.Audit.
type auditor struct {
	sync.Mutex
	receive func(cnf []byte, satisfiable bool) error
	text    []byte
}

func (a *auditor) report(p *prover, choice *formula.Choice, n int, satisfiable bool) error {
	question := fmt.Sprintf("has the attacker another move that may win within %d?", n)
	if p.board.ToMove() != p.attacker {
		question = fmt.Sprintf("has the defender another move that may escape a win within %d?", n)
	}
	verdict := "unsatisfiable"
	if satisfiable {
		verdict = "satisfiable"
	}
	comment := fmt.Sprintf("question: %s\nverdict: %s", question, verdict)
	// Play can spread the tiles wider than a diagram may be; the formula stands without one.
	if position, err := p.board.Position(); err == nil {
		cropped, origin := position.Crop()
		comment = fmt.Sprintf("position: %v\norigin: %v\n%s", cropped, origin, comment)
	}
	a.Lock()
	defer a.Unlock()
	a.text = choice.AppendDIMACS(a.text[:0], comment)
	return a.receive(a.text, satisfiable)
}
