// Package notation reads and writes boards, placements and links as text.
package notation
