package ppl

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/manifest"
)

var knownTokens = slices.Concat(everything, []string{pushProject, pushSizeLimit, pushCollapse, "HIGHLIGHT"})

// CheckManifest refuses a token in pushes that looks like a slip, since it would be reported as lost in every query.
// A name in capitals that is far from every known one passes, as a new version may add a token.
func CheckManifest(m *manifest.Manifest) error {
	var errs []error
	for _, d := range m.Over(nil).Commands.Sorted() {
		for _, form := range d.Forms {
			for _, push := range form.Pushes {
				if token := cmp.Or(push.Token, push.May); isMistyped(token) {
					errs = append(errs, d.Errorf("pushes has %q; the known tokens are %s", token, strings.Join(knownTokens, ", ")))
				}
			}
		}
	}
	return errors.Join(errs...)
}

func isMistyped(token string) bool {
	if slices.Contains(knownTokens, token) {
		return false
	}
	return strings.Trim(token, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") != "" ||
		slices.ContainsFunc(knownTokens, func(known string) bool { return differsBySlip(token, known) })
}

// differsBySlip reports whether two words are the same but for two neighbouring letters at most.
func differsBySlip(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 2
}
