package opensearch

import (
	"maps"
	"slices"
)

// Settings returns the cluster settings that a query is judged under, for a script that stands in for fuzzgen.
func Settings(pushdown bool) map[string]string {
	all := maps.Clone(wanted)
	all[timeoutSetting] = "20s" // there is no warm-up, and a hang must still end
	if !pushdown {
		all[pushdownSetting] = "false"
	}
	return all
}

// SystemPrefixes begin the names of indexes that do not make a cluster someone else's.
func SystemPrefixes() []string { return slices.Clone(systemPrefixes) }
