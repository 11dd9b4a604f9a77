package gremlin

import "github.com/fuzzgen/fuzzgen/model"

// dialect holds the documented differences between versions of TinkerPop and between its providers.
type dialect struct {
	version model.Version

	repeatedLabelsOnce   bool // out('a', 'a') follows each edge once
	absentIsNull         bool // by(key) gives null for an absent key, and an empty by(traversal) fails; later both filter
	orderMayKeepAbsent   bool // order().by(key) may keep, last, the elements without the key
	localSplitsBulk      bool // local() sees equal traversers one by one
	choosePassesTheRest  bool // choose() passes on what no option matches
	spellsBytes          bool // 1b is a literal
	lookupsNeedAnIndex   bool // a filter right after V() or E() is refused without one
	hasCollectionFilters bool // ConditionP.contains exists
}

func dialectOf(target model.Info) dialect {
	return dialect{
		version:              target.Dialect,
		repeatedLabelsOnce:   target.Engine == "hugegraph",
		absentIsNull:         !target.Dialect.AtLeast("3.6"),
		orderMayKeepAbsent:   target.Engine == "janusgraph",
		localSplitsBulk:      target.Dialect.AtLeast("3.8"),
		choosePassesTheRest:  target.Dialect.AtLeast("3.8"),
		spellsBytes:          target.Dialect.AtLeast("3.6"),
		lookupsNeedAnIndex:   target.Engine == "hugegraph",
		hasCollectionFilters: target.Engine == "hugegraph",
	}
}
