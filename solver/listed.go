package solver

import "rookery/solver/internal/tally"

// These answer the counting questions from the vertices of all placements.

func countListed(_ instance, all [][]int) tally.Numbers { return tally.Of(uint64(len(all))) }

func sizesListed(z instance, all [][]int) tally.Numbers {
	counts := make([]uint64, z.high+1)
	for _, vertices := range all {
		counts[len(vertices)]++
	}
	return tally.Of(counts...)
}

func heatListed(z instance, all [][]int) tally.Numbers {
	heat := make([]uint64, z.graph.Len())
	for _, vertices := range all {
		for _, v := range vertices {
			heat[v]++
		}
	}
	if z.heatGivesCount() {
		return tally.Of(heat...)
	}
	return append(countListed(z, all), tally.Of(heat...)...)
}

func classesListed(z instance, all [][]int) tally.Numbers {
	isFirst, classes := z.firstOfClass(), uint64(0)
	for _, vertices := range all {
		if isFirst(z.placement(vertices)) {
			classes++
		}
	}
	return tally.Of(classes)
}
