// Package catalog assembles what a run knows: the languages under a manifest, and the known bugs.
package catalog

import (
	"errors"
	"io/fs"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/crashers"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

// DefaultCrashers is the user's folder of crashers, unless they name another.
const DefaultCrashers = "crashers"

// Languages returns every language, with the declarations of a manifest. The path "" is fuzzgen.yaml, if there is one.
func Languages(manifestPath string) (corpus.Languages, error) {
	m, err := manifest.Load(manifestPath)
	if err != nil {
		return nil, err
	}
	return corpus.Languages{gremlin.New(m), ppl.New(m)}, errors.Join(gremlin.CheckManifest(m), ppl.CheckManifest(m))
}

// Crashers returns the built-in crashers, overridden by those in dir. The dir "" is DefaultCrashers, if there is one.
func Crashers(languages corpus.Languages, dir string) ([]*corpus.File, error) {
	builtIn, err := languages.ReadFS(crashers.FS, DefaultCrashers)
	if err != nil {
		return nil, err
	}
	for _, f := range builtIn {
		f.BuiltIn = true
	}
	optional := dir == ""
	if optional {
		dir = DefaultCrashers
	}
	user, err := languages.ReadFolder(dir)
	if err != nil && (!optional || !errors.Is(err, fs.ErrNotExist)) {
		return nil, err
	}
	return corpus.Override(builtIn, user), nil
}
