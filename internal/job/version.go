package job

// Release is the version that --version prints and that generated packs record.
// The same version, options and seed give the same pack, so a change to what is
// generated needs a new number.
const Release = "0.3.0"
