package model

import "rookery/solver/internal/bitset"

// Attackers returns for each variable those that attack its square, whatever the
// goal. With one kind of piece, they are also those that it attacks.
func (m *Model) Attackers() []bitset.Set {
	attackers := bitset.Many(m.Len(), m.Len())
	if len(m.Kinds) > 1 {
		m.eachMixedAttack(func(attacker, target int) { attackers[target].Add(attacker) })
		return attackers
	}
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

func (m *Model) eachMixedAttack(visit func(attacker, target int)) {
	kinds := len(m.Kinds)
	for kind := range kinds {
		for from, attacked := range m.alone(kind).Attackers() {
			for to := range attacked.All() {
				for targetKind := range kinds {
					visit(from*kinds+kind, to*kinds+targetKind)
				}
			}
		}
	}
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

func (m *Model) mixedConflicts() []bitset.Set {
	conflicts := bitset.Many(m.Len(), m.Len())
	if m.Board.Goal().IsSafe() {
		m.eachMixedAttack(func(attacker, target int) {
			conflicts[attacker].Add(target)
			conflicts[target].Add(attacker)
		})
	}
	for v, s := range m.Squares {
		for _, rival := range m.on(s) {
			conflicts[v].Add(rival)
		}
		conflicts[v].Remove(v)
	}
	return conflicts
}
