package driver

import (
	"fmt"
	"strings"
	"testing"

	"rookery/solver/notation"
)

// Package process has the tests that compile and run solutions.

func TestTheFunctionToCallIsFound(t *testing.T) {
	const place, captures = notation.Place, notation.Captures
	for _, c := range []struct {
		problem      notation.Mode
		language     Language
		source, want string
	}{
		{place, CPP, "int count(B& b, int i) { return 0; } L all(B& b, int k) { return {count(b, k)}; }", "all"},
		{place, CPP, "L all(B b, int k) { return go(b); } L go(B b) { return inner(b, 1); } L inner(B b, int k) { return {}; }", "all"},
		{place, CPP, "L all(map<int, int> b, int k, int depth = 0) { return {}; } void show(B b, int k) { all(b, k); }", "all"},
		{place, CPP, "class Solution { public: L f(B b, int k); }; L Solution::f(B b, int k) { /* } */ return g('{', \"}\"); }", "Solution.f"},
		{place, CPP, "namespace n { class Solution { private: L g(B b, int k) {} public: Solution(B b, int k) {} L f(B b, int k) {} }; }", "Solution.f"},
		{place, CPP, "L a(B b, int k) { return {}; } L b2(B b, int k) { return {}; }", "both a and b2 could be the solution, and neither calls the other: remove one"},
		{place, CPP, "L unused(B b, int k) { return {}; } L placeRooks(B b, int k) { return {}; }", "placeRooks"},
		{captures, CPP, "int numRookCaptures(B b) {\n return 0; // your code here\n}\nint mine(B b) { return 1; }", "mine"},
		{captures, CPP, "int numRookCaptures(B b) {\n return 0; // your code here\n}", "the function is not written yet"},
		{captures, CPP, "int f(B b) {\n return g(b); // your code here\n}\nint g(B b) { return 1; }", "f"},
		{captures, Java, "class A { int[] d = {1}; static class P { int get(int i) {} } @SuppressWarnings(\"x\") int f(char[][] b) throws E {} }", "A.f"},
		{captures, Go, "type S struct{}\nfunc (s *S) f(b [][]byte) int { return g(b) }\nfunc g(b [][]byte) int { return 0 }", "S.f"},
		{captures, Go, "func f(b [][]byte, k int) int { return 0 }", "there is no function that takes (board) and returns the answer"},
		{captures, C, "int scan(char **b, int r, int c, int dr, int dc) {} int f(char **b, int n, int *cols) {}", "f"},
	} {
		f, err := Solution{Problem: c.problem, Language: c.language, Source: c.source}.entry()
		got := strings.TrimPrefix(f.class+"."+f.name, ".")
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s: got %s", c.source, got)
		}
	}
}

func TestArgumentsInC(t *testing.T) {
	for header, want := range map[string]string{
		"int*** f(int** board, int boardSize, int* boardColSize, int k, int* returnSize, int** returnColumnSizes)": "int 9 [(void *)lines side sides k &count (void *)&lengths] 3",
		"int **f(int k, int n, const int board[n][n], int *size)":                                                  "int side [k side (void *)grid &count] 2",
		"long long f(unsigned char (*board)[MAX], int n, int rooks)":                                               "unsigned char MAX [(void *)grid side k] 0",
	} {
		s := Solution{Problem: notation.Place, Language: C, Source: header + " {}"}
		call, understood := s.callInC(s.functions()[0])
		if got := fmt.Sprint(call.cell, " ", call.width, " ", call.arguments, " ", call.depth); got != want || !understood {
			t.Errorf("%s: %s", header, got)
		}
	}
}
