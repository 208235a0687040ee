package protocol

// Representatives is List for one placement of each symmetry class.
var Representatives = define("representatives", definition{traits: Core})
