package tinkerpop

import (
	"regexp"
	"strings"
)

// Each rewrite takes out a kind of name or value. None depends on the dataset, or one bug would get many identities.
var rewrites = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(?s)^(Character .* is neither a decimal digit|Character array is missing|No digits found|Not a digit|Too many nonzero exponent).*`), "not a number"},
	{regexp.MustCompile(`(?s)^INTERNAL: an exception occurred while scanning data:([^,]*).*`), "a scan in the store fails with $1"},
	{regexp.MustCompile(`(?s)^(Can't compare between) .*`), "$1 _"},
	{regexp.MustCompile(`(?s)^(class )?\S+ cannot be cast to .*`), "_ cannot be cast to _"},
	// Values may hold quotes and brackets themselves, so all goes from the first that opens to the last that closes.
	{regexp.MustCompile(`(?s)(^|[^\pL])['"].*['"]`), "${1}_"},
	{regexp.MustCompile(`(?s)[\[({<].*[\])}>]`), "_"},
	{regexp.MustCompile(`(?s)(:|\bbut got|\bfor key|\bfor value)\s.*`), "$1 _"},
	{regexp.MustCompile(`\S*\d\S*|\S+-key\b`), "_"},
	{regexp.MustCompile(`_([\s,]*_)+`), "_"},
}

// normalise leaves what is the same in a message for every hit of one bug.
func normalise(message string) string {
	for _, r := range rewrites {
		message = r.pattern.ReplaceAllString(message, r.with)
	}
	return strings.Join(strings.Fields(message), " ")
}
