package gremlin

import (
	_ "embed" // for the built-in templates
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

//go:embed builtin.yaml
var builtInSteps []byte

// The prefixes of the grammar's rules, by which a manifest names things.
const (
	stepRule      = "traversalMethod_"
	startRule     = "traversalSourceSpawnMethod_"
	predicateRule = "traversalPredicate_"
)

// parts maps the rules that Go generates only within another step to that step.
var parts = func() map[string]string {
	hosts := map[string]string{stepRule + "by": "order", stepRule + "option": "choose"}
	for _, name := range []string{"times", "until", "emit", "loops"} {
		hosts[stepRule+name] = "repeat"
	}
	for _, op := range slices.Concat(stringOps, []string{"and", "or", "not"}) {
		hosts[predicateRule+op] = "has"
	}
	return hosts
}()

// New returns the language with a user's declarations, which may be nil, over the built-in ones.
// It leaves out those that CheckManifest objects to.
func New(user *manifest.Manifest) *Language {
	l, _ := withManifest(user)
	return l
}

// CheckManifest reports the steps of a manifest that Gremlin cannot use.
func CheckManifest(user *manifest.Manifest) error {
	_, err := withManifest(user)
	return err
}

func withManifest(user *manifest.Manifest) (*Language, error) {
	rules := user.Over(manifest.BuiltIn("builtin.yaml", builtInSteps)).Steps
	all, templated := slices.Clone(declarations), map[string]*templates{}
	var errs []error
	for _, rule := range rules.Sorted() {
		if parts[rule.Name] != "" && rule.SameAs == "" {
			errs = append(errs, rule.Errorf("is generated within %s(); declare or skip that step instead", parts[rule.Name]))
			continue
		}
		for i, d := range all {
			if rule.SameAs == "" && slices.Contains(d.rules(), rule.Name) {
				all[i] = d.withdrawn(rule.Name)
			}
		}
		for _, declared := range rule.Forms {
			f, err := newForm(rule, declared)
			if err != nil {
				errs = append(errs, rule.Errorf("%w", err))
				continue
			}
			if templated[f.name] == nil {
				templated[f.name] = &templates{}
			}
			*templated[f.name] = append(*templated[f.name], f)
		}
	}
	var predicates templates
	for _, name := range slices.Sorted(maps.Keys(templated)) {
		all = append(all, templated[name].declaration(name))
		predicates = append(predicates, slices.DeleteFunc(slices.Clone(*templated[name]), func(f *form) bool { return !f.predicate })...)
	}
	l := newLanguage(all)
	l.steps["has"] = predicates.allowIn(l.steps["has"])
	for _, f := range predicates {
		l.steps["P."+f.name] = l.steps[f.name] // which tells the parser that it is no step
	}
	l.rules = rules
	return l, errors.Join(errs...)
}

// rules names the rules that a step written in Go claims.
func (d *declaration) rules() []string {
	var rules []string
	if d.on&anyKind != 0 {
		rules = append(rules, stepRule+d.name)
	}
	if d.on&startKind != 0 {
		rules = append(rules, startRule+d.name)
	}
	return rules
}

// withdrawn returns a step that is still understood, but no longer drawn where the rule applies.
func (d *declaration) withdrawn(rule string) *declaration {
	rest := *d
	rest.draw = func(g *generator, at place) Step {
		if (at.kind == startKind) == strings.HasPrefix(rule, startRule) {
			return Step{}
		}
		return d.draw(g, at)
	}
	return &rest
}

func nameOfRule(rule string) string { return rule[strings.LastIndex(rule, "_")+1:] }

// Declarations implements model.Language.
func (l *Language) Declarations() []model.Declaration {
	var all []model.Declaration
	samples := &sampler{language: l}
	add := func(rule, name, drawn string) {
		if own := l.rules[rule]; own == nil || own.SameAs != "" {
			all = append(all, model.Declaration{Rule: rule, Name: name, Sample: samples.sample(rule, name, drawn)})
		}
	}
	for _, d := range declarations {
		for _, rule := range d.rules() {
			if parts[rule] == "" {
				add(rule, d.name, d.name)
			}
		}
	}
	for _, rule := range slices.Sorted(maps.Keys(parts)) {
		add(rule, nameOfRule(rule), parts[rule])
	}
	for _, rule := range l.rules.Sorted() {
		d := model.Declaration{Rule: rule.Name, Name: nameOfRule(rule.Name), Skip: rule.Skip, User: !rule.BuiltIn}
		if rule.Forms != nil {
			d.Name = firstName(rule.Forms[0].Template)
			d.Sample = samples.sample(rule.Name, d.Name, d.Name)
		}
		if rule.SameAs == "" {
			all = append(all, d)
		}
	}
	return all
}
