package gate

import (
	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/model"
)

// Version is the release that the gate takes a grammar for.
func Version(g *grammar.Grammar) model.Version {
	d, _ := dialectOf(g)
	return d.version(g)
}
