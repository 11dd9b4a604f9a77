package tinkerpop

import (
	"regexp"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// The tokens of a Gremlin plan.
const (
	PushedIDs    = "IDS"
	PushedFilter = "FILTER"
)

var (
	// A provider prints the ids that a step looks up, and then the filters that it has taken over.
	scanStep   = regexp.MustCompile(`(?:Huge|Tinker|Janus)\w*(Graph|Vertex)Step\(`)
	filterList = regexp.MustCompile(`\[[^\[\]]*?[\w~]\.(?:[a-z]\w*)\(.*|\[(?:and|or)\(.*`)
	idList     = regexp.MustCompile(`^(?i:vertex|edge),\[[^\]]`)
)

// parsePlan finds what each of a provider's own steps took over. A bracket in a literal can only cut a Detail short.
func parsePlan(text string) *model.Plan {
	plan := &model.Plan{Text: text}
	for _, at := range scanStep.FindAllStringSubmatchIndex(text, -1) {
		arguments := enclosed(text[at[1]:])
		scan := model.Scan{Source: text[at[2]:at[3]]}
		filters := filterList.FindString(arguments)
		if ids := strings.TrimSuffix(arguments, filters); idList.MatchString(ids) {
			scan.Pushed = append(scan.Pushed, model.Push{Token: PushedIDs, Detail: ids})
		}
		if filters != "" {
			scan.Pushed = append(scan.Pushed, model.Push{Token: PushedFilter, Detail: filters})
		}
		plan.Scans = append(plan.Scans, scan)
	}
	return plan
}

// enclosed returns the text up to the bracket that closes one before it.
func enclosed(text string) string {
	depth := 1
	for i, letter := range text {
		switch letter {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return text[:i]
			}
		}
	}
	return text
}
