// Package fuzztest offers the gate and the replay to other people's Go tests.
package fuzztest
