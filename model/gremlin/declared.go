package gremlin

import (
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// New returns the language with its built-in steps.
func New(*manifest.Manifest) *Language { return newLanguage(declarations) }

// Declarations implements model.Language.
func (l *Language) Declarations() []model.Declaration {
	var all []model.Declaration
	for _, d := range declarations {
		all = append(all, model.Declaration{
			Rule: "traversalMethod_" + d.name, Name: d.name,
			Sample: func(draw *model.Draw, target model.Info) string { return l.sample(draw, target, d.name) },
		})
	}
	return all
}
