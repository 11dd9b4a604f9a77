// Command adequacy measures how much a sweep finds: historical bugs, injected faults, branches of the
// engine and features of the language, and what guidance adds. It is what `make adequacy` runs.
package main
