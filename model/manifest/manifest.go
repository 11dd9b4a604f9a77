package manifest

import (
	"fmt"
	"maps"
	"slices"
)

// Manifest holds declarations by the name of the grammar rule that each one claims.
// A nil Manifest declares nothing.
type Manifest struct {
	Commands Declarations `yaml:"commands"` // PPL
	Steps    Declarations `yaml:"steps"`    // Gremlin steps and predicates
	// Functions and Options acknowledge words that the gate would otherwise report as new.
	Functions []string `yaml:"functions"`
	Options   []string `yaml:"options"`
}

// Declarations maps a rule name to its declaration.
type Declarations map[string]*Declaration

// Sorted lists the declarations by name, so that a seed draws the same cases in every run.
func (ds Declarations) Sorted() []*Declaration {
	list := make([]*Declaration, 0, len(ds))
	for _, name := range slices.Sorted(maps.Keys(ds)) {
		list = append(list, ds[name])
	}
	return list
}

// Declaration is one command or step. It has exactly one of Skip, SameAs and Forms.
type Declaration struct {
	Name    string
	File    string
	Line    int
	BuiltIn bool

	Skip   string  // why the command is never generated
	SameAs string  // the name that the rule had before it was renamed
	Forms  []*Form // the ways to write it
}

// Errorf returns an error that points at the declaration.
func (d *Declaration) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s: %w", d.File, d.Line, d.Name, fmt.Errorf(format, args...))
}

// Over returns the declarations of base with those of m added, and replacing any of the same name.
// Either may be nil; the result never is.
func (m *Manifest) Over(base *Manifest) *Manifest {
	merged := &Manifest{Commands: Declarations{}, Steps: Declarations{}}
	for _, layer := range []*Manifest{base, m} {
		if layer == nil {
			continue
		}
		maps.Copy(merged.Commands, layer.Commands)
		maps.Copy(merged.Steps, layer.Steps)
		merged.Functions = append(merged.Functions, layer.Functions...)
		merged.Options = append(merged.Options, layer.Options...)
	}
	return merged
}
