// Package reason solves placement puzzles as a person would. Only
// [Position.Branch], for mending a drawing, searches.
//
// It reads the model's groups in two ways. A family is a split of the whole
// board into groups of one kind: row segments, regions, 2×2 blocks and so on.
// A need is a group that overlaps others of its kind, as the sides of numbered
// walls do. Every rule starts from a group that lacks pieces:
//
//   - a need, or a row, column or region that lacks stars;
//   - a group of a tight family, one that has just as many groups with a free
//     square as there are pieces left.
//
// The rules are used twice. [Position.Solve] applies them in bulk, without
// allocating, to grade the thousands of boards that a generator tries.
// [Position.Deduce] takes the simplest that applies, and states it as counts,
// which are the steps of package proof.
//
// A seed must always give the same puzzle. The generators steer by the rounds
// that Solve takes and by Position.Effort, so neither may change for a kind of
// puzzle that has been released. What only Deduce uses is free to change.
package reason
