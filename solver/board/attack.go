package board

var (
	straightSteps = []Square{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	diagonalSteps = []Square{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}
	allSteps      = []Square{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}
	knightSteps   = []Square{{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}
	upwardSteps   = []Square{{-1, -1}, {-1, 1}}
	downwardSteps = []Square{{1, -1}, {1, 1}}
)

// A Ray is a piece's attack in one direction.
type Ray struct {
	Over    []Square // the open squares, holes and pins that it reaches, nearest first
	Blocked bool     // whether a wall or a FEN piece ends it, rather than the edge or its range
	Stop    Square   // the wall or piece, if Blocked
}

// Rays returns the attacks of a piece standing on from, one for each
// direction that stays on the board. A pawn attacks upward unless from holds
// a black piece.
func (b Board) Rays(piece Piece, from Square) []Ray {
	steps, slides := b.moves(piece, from)
	rays := make([]Ray, 0, len(steps))
	for _, step := range steps {
		var ray Ray
		for s := from.plus(step); b.Contains(s); s = s.plus(step) {
			if b.stopsAttacks(s) {
				ray.Blocked, ray.Stop = true, s
				break
			}
			ray.Over = append(ray.Over, s)
			if !slides {
				break
			}
		}
		if ray.Blocked || len(ray.Over) > 0 {
			rays = append(rays, ray)
		}
	}
	return rays
}

// Attacks reports whether a piece on from attacks one on to.
func (b Board) Attacks(piece Piece, from, to Square) bool {
	steps, slides := b.moves(piece, from)
	for _, step := range steps {
		for s := from.plus(step); b.Contains(s); s = s.plus(step) {
			if s == to {
				return true
			}
			if !slides || b.stopsAttacks(s) {
				break
			}
		}
	}
	return false
}

// Captures returns the enemy pieces that the piece on from attacks, clockwise
// from the top. It returns none if from holds no FEN letter.
func (b Board) Captures(from Square) []Square {
	attacker := b.At(from)
	if !attacker.IsPiece() {
		return nil
	}
	var taken []Square
	for _, ray := range b.Rays(attacker.Piece(), from) {
		if target := b.At(ray.Stop); ray.Blocked && target.IsPiece() && target.IsWhite() != attacker.IsWhite() {
			taken = append(taken, ray.Stop)
		}
	}
	return taken
}

func (b Board) moves(piece Piece, from Square) (steps []Square, slides bool) {
	switch piece {
	case Rook:
		return straightSteps, true
	case Bishop:
		return diagonalSteps, true
	case Queen:
		return allSteps, true
	case King:
		return allSteps, false
	case Knight:
		return knightSteps, false
	}
	if cell := b.At(from); cell.IsPiece() && !cell.IsWhite() {
		return downwardSteps, false
	}
	return upwardSteps, false
}

func (b Board) stopsAttacks(s Square) bool {
	cell := b.At(s)
	return cell != Open && (cell == Wall || cell.IsPiece())
}

func (s Square) plus(step Square) Square { return Square{s.Row + step.Row, s.Col + step.Col} }
