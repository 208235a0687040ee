package model

import "rookery/solver/internal/bitset"

// Attackers returns for each variable those that attack its square, whatever the
// goal. With one kind of piece, they are also those that it attacks.
func (m *Model) Attackers() []bitset.Set {
	if len(m.Kinds) > 1 {
		return m.mixedAttackers(m.attacksByKind())
	}
	attackers := bitset.Many(m.Len(), m.Len())
	for _, family := range m.Lines() {
		family.join(attackers)
	}
	for _, step := range steps(m.Kinds[0], false) {
		for v := range m.Squares {
			if u := m.leap(v, step); u >= 0 {
				attackers[u].Add(v)
				attackers[v].Add(u)
			}
		}
	}
	return attackers
}

// attacksByKind returns for each kind, and each square by its number, the squares that it attacks from there.
func (m *Model) attacksByKind() [][]bitset.Set {
	attacks := make([][]bitset.Set, len(m.Kinds))
	for kind := range attacks {
		attacks[kind] = m.alone(kind).Attackers()
	}
	return attacks
}

// mixedAttackers fills in one set at a time, which keeps a large board within the cache.
func (m *Model) mixedAttackers(attacks [][]bitset.Set) []bitset.Set {
	attackers, kinds := bitset.Many(m.Len(), m.Len()), len(m.Kinds)
	for first := 0; first < m.Len(); first += kinds {
		for kind := range kinds {
			for from := range attacks[kind][first/kinds].All() {
				attackers[first].Add(from*kinds + kind)
			}
		}
		for _, same := range attackers[first+1 : first+kinds] {
			copy(same, attackers[first])
		}
	}
	return attackers
}

// Conflicts returns for each variable the others that share one of the Exclusions with it.
func (m *Model) Conflicts() []bitset.Set {
	var conflicts []bitset.Set
	switch {
	case len(m.Kinds) > 1:
		conflicts = m.mixedConflicts()
	case m.Board.Goal().IsSafe():
		conflicts = m.Attackers()
	default:
		conflicts = bitset.Many(m.Len(), m.Len())
	}
	if m.regionsExclude() {
		m.regions().join(conflicts)
	}
	return conflicts
}

// mutualAttacks adds to each variable's attackers every kind on the squares that it attacks.
func (m *Model) mutualAttacks() []bitset.Set {
	attacks, kinds := m.attacksByKind(), len(m.Kinds)
	sets := m.mixedAttackers(attacks)
	for v, set := range sets {
		for target := range attacks[m.KindOf(v)][v/kinds].All() {
			for kind := range kinds {
				set.Add(target*kinds + kind)
			}
		}
	}
	return sets
}

func (m *Model) mixedConflicts() (conflicts []bitset.Set) {
	if m.Board.Goal().IsSafe() {
		conflicts = m.mutualAttacks()
	} else {
		conflicts = bitset.Many(m.Len(), m.Len())
	}
	for v, s := range m.Squares {
		for _, rival := range m.on(s) {
			conflicts[v].Add(rival)
		}
		conflicts[v].Remove(v)
	}
	return conflicts
}
