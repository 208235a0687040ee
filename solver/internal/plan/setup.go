package plan

import (
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// Setup returns the cost of making a model's graph and the few copies of it that
// planning needs. It matters for guards that slide far, whose needs together can
// have ten million members, and for many kinds of piece on a large board.
func Setup(m *model.Model) work.Cost {
	const copies = 4
	conflictBytes := float64(m.Len()) * float64(m.Len()) / 8
	cost := work.Cost{Time: 200*float64(m.Len()) + conflictBytes/4}
	if len(m.Kinds) > 1 {
		cost.Memory = copies * conflictBytes
	}
	if !m.Board.Goal().Guards() {
		return cost
	}
	// A few squares stand for all in how many others they attack.
	const samples = 16
	attacked, sampled := 0, 0
	for v := 0; v < m.Len(); v += (m.Len()/samples + 1) | 1 {
		piece := m.Placed(v)
		for _, ray := range m.Board.Rays(piece.Piece, piece.Square) {
			attacked += len(ray.Over)
		}
		sampled++
	}
	members := float64(m.Len()) * min(float64(attacked)/float64(max(sampled, 1)), float64(m.Len()))
	cost.Time += 10 * members
	cost.Memory += copies * 8 * members
	return cost
}
