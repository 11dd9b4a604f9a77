package gremlin

import "strings"

// readingSteps are the steps of TinkerPop 3.5 to 3.8 that change nothing, touch no file and start no program.
var readingSteps = strings.Fields(`
	V E inject aggregate all and any as asBool asDate asNumber asString barrier both bothE bothV branch by cap choose
	coalesce coin combine concat conjoin constant count cyclicPath dateAdd dateDiff dedup difference discard disjunct
	element elementMap emit fail filter flatMap fold format from group groupCount has hasId hasKey hasLabel hasNot
	hasValue id identity in inE index intersect inV is key label length limit local loops lTrim map match math max mean
	merge min none not option optional or order otherV out outE outV path product project properties propertyMap range
	repeat replace reverse rTrim sack sample select sideEffect simplePath skip split store substring sum tail times to
	toE toLower toUpper toV tree trim unfold union until value valueMap values where`)

var modulators = []string{"by", "option", "from"}

// predicateArity is -1 for any number of arguments.
var predicateArity = map[string]int{
	"eq": 1, "neq": 1, "lt": 1, "lte": 1, "gt": 1, "gte": 1, "inside": 2, "outside": 2, "between": 2, "within": -1, "without": -1,
	"containing": 1, "notContaining": 1, "startingWith": 1, "notStartingWith": 1, "endingWith": 1, "notEndingWith": 1,
	"regex": 1, "notRegex": 1, "typeOf": 1, TextContains: 1, CollectionContains: 1,
}

// tokens lists each enumeration's members. A bare name means the first that has it.
var tokens = func() []Token {
	var all []Token
	for _, line := range []string{
		"T id label key value", "Order asc desc shuffle", "Scope local global", "Column keys values",
		"Pop first last all mixed", "Pick any none unproductive", "Direction OUT IN BOTH", "DT second minute hour day",
		"Operator sum minus mult div min max assign and or addAll sumLong",
	} {
		words := strings.Fields(line)
		for _, name := range words[1:] {
			all = append(all, Token{Enum: words[0], Name: name})
		}
	}
	return all
}()

var qualifiers = strings.Fields("__ P TextP Text ConditionP UUID T Order Scope Column Pop Pick Direction DT Operator")
