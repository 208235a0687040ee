package protocol

// WarmUp does a short count for no one. Browsers optimise WebAssembly only once
// it has run for a while, and then for every worker.
var WarmUp = define("warm", definition{traits: Core})
