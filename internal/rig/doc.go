// Package rig is what the adequacy and benchmark programs share: their common flags,
// engines that they start, runs of the fuzzgen command, and the cost of both.
package rig
