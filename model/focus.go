package model

// Focuser is a Query that can tell the traits that an engine acts on from those that only carry rows to it.
// A minimal case needs some carrier, and shrinking leaves whichever it started with.
type Focuser interface {
	// Focus returns those of a minimal case's traits that its bug needs, given the strategy whose removal
	// cures it and the kind of Difference. With ofCure they are how that strategy rewrites the query,
	// and so explain nothing that another strategy does.
	Focus(cure, difference string) (trigger []string, ofCure bool)
}

// Damager is a Focuser some of whose triggers leave stored data or a computed value wrong. Each way of reading that has a symptom of its own.
type Damager interface {
	Damages(trigger []string) bool
}
