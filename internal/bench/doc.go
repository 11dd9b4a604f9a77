// Command bench times each command of fuzzgen on a small and a large input, and holds
// sweeps against simple clients of the same engine. It is what `make bench` runs.
package main
