// Package exhaustive finds forced wins by trying every move. It is the tests' oracle: small
// enough to check by eye against the definition of a win in N, and sharing only package
// puzzle with the two engines.
package exhaustive
