package tree

import "rookery/solver/internal/count/internal/points"

const descentTime = 2.5 * laneTime // for one node

// descend follows a fold that kept its values. From the root down it gives each
// node the ways to complete a placement outside that node's own subtree. The
// heat of a vertex is then outside × inside, summed over the answers yes of its level.
func (e *evaluator) descend() {
	if e.heat == nil {
		e.heat = make([][points.Lanes]float64, e.Len())
		e.above = folder[lanes]{diagram: e.diagram, values: make([][]lanes, len(e.levels))}
	}
	zeros := func(level int) []lanes {
		values := e.above.room(level)
		clear(values)
		return values
	}
	zeros(0)[firstLive] = e.one
	for i := range e.levels {
		l, outside := &e.levels[i], e.above.values[i]
		switch l.role {
		case ending:
		case forking:
			e.descendFork(l.nodes, outside, zeros(i+1), zeros(l.right), e.values[i+1], e.values[l.right])
		default:
			heat := e.descendAnswers(l, outside, zeros(i+1), e.values[i+1])
			if l.role == deciding {
				e.heat[l.vertex] = heat
			}
		}
		e.above.release(i)
		e.tab.Charge(descentTime * float64(len(l.nodes)))
	}
	e.tab.Pay()
}

func (b *batch) descendFork(nodes []node, outside, leftOutside, rightOutside, left, right []lanes) {
	for i, n := range nodes[firstLive:] {
		b.addProduct(&leftOutside[n.no], &outside[firstLive+i], &right[n.yes])
		b.addProduct(&rightOutside[n.yes], &outside[firstLive+i], &left[n.no])
	}
}

func (b *batch) descendAnswers(l *level, outside, next, inside []lanes) (heat [points.Lanes]float64) {
	var factor, sum lanes
	one := lanes{1, 1, 1, 1, 1, 1, 1, 1}
	for lane, x := range b.factor(l) {
		factor[lane] = float32(x)
	}
	for i, n := range l.nodes {
		if n.no != dead {
			b.addProduct(&next[n.no], &outside[i], &one)
		}
		if n.yes != dead {
			b.addProduct(&next[n.yes], &outside[i], &factor)
			b.addProduct(&sum, &outside[i], &inside[n.yes])
		}
	}
	for lane := range heat {
		heat[lane] = b.fields[lane].Reduce(float64(sum[lane]) * float64(factor[lane]))
	}
	return heat
}

// addProduct adds p × q to z.
func (b *batch) addProduct(z, p, q *lanes) {
	f := &b.fields
	z[0] = float32(f[0].Reduce(float64(z[0]) + float64(p[0])*float64(q[0])))
	z[1] = float32(f[1].Reduce(float64(z[1]) + float64(p[1])*float64(q[1])))
	z[2] = float32(f[2].Reduce(float64(z[2]) + float64(p[2])*float64(q[2])))
	z[3] = float32(f[3].Reduce(float64(z[3]) + float64(p[3])*float64(q[3])))
	z[4] = float32(f[4].Reduce(float64(z[4]) + float64(p[4])*float64(q[4])))
	z[5] = float32(f[5].Reduce(float64(z[5]) + float64(p[5])*float64(q[5])))
	z[6] = float32(f[6].Reduce(float64(z[6]) + float64(p[6])*float64(q[6])))
	z[7] = float32(f[7].Reduce(float64(z[7]) + float64(p[7])*float64(q[7])))
}
