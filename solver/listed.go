package solver

import (
	"slices"

	"rookery/solver/internal/plan/tally"
)

// These answer the counting questions from the vertices of all placements.

func countListed(_ instance, all [][]int) tally.Numbers { return tally.Of(uint64(len(all))) }

func sizesListed(z instance, all [][]int) tally.Numbers {
	counts := make([]uint64, z.task.High+1)
	for _, vertices := range all {
		counts[len(vertices)]++
	}
	return tally.Of(counts...)
}

func heatListed(z instance, all [][]int) tally.Numbers {
	heat := make([]uint64, z.task.Len())
	for _, vertices := range all {
		for _, v := range vertices {
			heat[v]++
		}
	}
	if z.heatNeedsCount() {
		return append(countListed(z, all), tally.Of(heat...)...)
	}
	return tally.Of(heat...)
}

// oneOfEachClass makes another of these answer for the classes.
func oneOfEachClass(answer func(instance, [][]int) tally.Numbers) func(instance, [][]int) tally.Numbers {
	return func(z instance, all [][]int) tally.Numbers {
		isFirst := z.firstOfClass()
		return answer(z, slices.DeleteFunc(all, func(vertices []int) bool { return !isFirst(vertices) }))
	}
}
