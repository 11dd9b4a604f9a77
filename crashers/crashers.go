// Package crashers holds the kept reproducers: the bugs that are known in released engines.
// Its tests replay each of them against the real engine.
package crashers

import "embed"

// FS has one folder of case files for each language.
//
//go:embed */*.yaml
var FS embed.FS
