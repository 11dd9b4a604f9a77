package sweep

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/oracle"
)

// GrammarCoverage is what a sweep reached of the engine's own grammar.
type GrammarCoverage struct {
	Name string `json:"name"`
	// Commands follows the cases through each command that is not skipped, at any depth, by its rule.
	Commands     map[string]*Counts `json:"commands"`
	Rules        Reach              `json:"rules"`
	Alternatives Reach              `json:"alternatives"`
	Functions    Reach              `json:"functions"`

	Derived    Counts `json:"derived"`    // the cases that came from the grammar and not from declarations
	Extensions int    `json:"extensions"` // cases with a provider's own syntax, which the grammar cannot spell
	// Unparsed counts the other cases that the grammar rejects. Each is a fault in a declaration, or the wrong grammar.
	Unparsed        int    `json:"unparsed"`
	UnparsedExample string `json:"unparsed_example,omitempty"`
}

// Reach names the parts of one kind that no case went through.
type Reach struct {
	Total  int      `json:"total"`
	Missed []string `json:"missed"`
}

// Reached is the number of parts that some case went through.
func (r Reach) Reached() int { return r.Total - len(r.Missed) }

// Count adds a case that went through the commands.
func (g *GrammarCoverage) Count(report *oracle.Report, commands []string, derived bool) {
	for _, rule := range commands {
		g.Commands[rule].add(report)
	}
	if derived {
		g.Derived.add(report)
	}
}

// Uncompared lists the commands on which no oracle compared a result.
func (g *GrammarCoverage) Uncompared() []string {
	var rules []string
	for rule, counts := range g.Commands {
		if counts.Compared == 0 {
			rules = append(rules, rule)
		}
	}
	slices.Sort(rules)
	return rules
}
