package corpus

import (
	"regexp"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// Standing is what a crasher says of one target.
type Standing uint8

// A crasher's standing on a target.
const (
	Unrelated Standing = iota // it is about another engine
	Known                     // it may fail
	MustPass                  // it was fixed, so failing is a regression
)

var labelForm = regexp.MustCompile(`^(.+?)-(\d+(?:\.\d+)*)(.*?)(?:-on-.*)?$`)

// splitLabel reads "hugegraph-1.5-hstore" as the engine "hugegraph-hstore" at 1.5. What a mixed cluster runs on is left out.
func splitLabel(label string) (engine string, version model.Version) {
	parts := labelForm.FindStringSubmatch(label)
	if parts == nil {
		return label, ""
	}
	return parts[1] + parts[3], model.Version(parts[2])
}

// SameBackend reports whether two labels differ in their versions at most.
func SameBackend(a, b string) bool {
	first, _ := splitLabel(a)
	second, _ := splitLabel(b)
	return first == second
}

// versionsOf returns the versions in those labels that name the target's engine.
func versionsOf(labels []string, target model.Info) []model.Version {
	own, _ := splitLabel(target.Label)
	var versions []model.Version
	for _, label := range labels {
		// A bug in an engine's default backend is mostly in code that its other backends share.
		if engine, version := splitLabel(label); engine == own || engine == target.Engine {
			versions = append(versions, version)
		}
	}
	return versions
}

// StandingOn applies the rule: an open crasher is known on every version of its engine, until one that fixed it.
func (f *File) StandingOn(target model.Info) Standing {
	failing, passing := versionsOf(f.FailsOn, target), versionsOf(f.PassesOn, target)
	if slices.ContainsFunc(f.FailsOn, func(label string) bool { return SameBackend(label, target.Label) }) {
		// That another backend passes says nothing of a fix in this one.
		passing = versionsOf(slices.DeleteFunc(slices.Clone(f.PassesOn), func(label string) bool { return !SameBackend(label, target.Label) }), target)
	}
	switch {
	case f.Language.Name() != target.Language, len(f.FailsOn) > 0 && len(failing)+len(passing) == 0:
		return Unrelated
	case f.Status == Fixed:
		return MustPass
	case slices.Contains(f.FailsOn, target.Label):
		return Known
	case slices.Contains(f.PassesOn, target.Label):
		return MustPass
	case len(f.FailsOn) > 0 && len(failing) == 0:
		return Unrelated
	}
	for _, fixedIn := range passing {
		isFix := !slices.ContainsFunc(failing, func(v model.Version) bool { return v.AtLeast(fixedIn) })
		if isFix && target.Version.AtLeast(fixedIn) {
			return MustPass
		}
	}
	return Known
}

// Override returns the user's crashers, and those built in that have neither the ID nor the identity of one of them.
func Override(builtIn, user []*File) []*File {
	names := map[string]bool{}
	for _, f := range user {
		names[f.ID()], names[f.identityKey()] = true, true
	}
	return append(slices.DeleteFunc(slices.Clone(builtIn), func(f *File) bool { return names[f.ID()] || names[f.identityKey()] }), user...)
}

// identityKey is equal for files that show one cause on one engine.
func (f *File) identityKey() string {
	if f.Finding == nil || len(f.FailsOn) == 0 {
		return f.ID()
	}
	engine, _ := splitLabel(f.FailsOn[0])
	return engine + "/" + Identify(f.Case, f.Finding).Name()
}
