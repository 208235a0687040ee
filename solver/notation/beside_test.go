package notation

import "testing"

func TestArraysSideBySide(t *testing.T) {
	check(t, ReadOptions{}, []sample{
		{"strings", "[\".#\",   [\"#.\",\n \"..\"]    \"##\"]\n", ".# .. | #. ##"},
		{"lists", "[[0,1],   [[1,0],\n [0,0]]    [1,1]]\n", ".# .. | #. ##"},
		{"three from NumPy", "[[0 1]   [[1 0]   [[0 0]\n [0 0]]   [1 1]]   [0 1]]\n", ".# .. | #. ## | .. .#"},
		{"one with wide gaps", "[[0,1],   [1,0],\n [0,0],   [1,1]]\n", ".# #. .. ##"},
	})
}
