package manifest

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/input"
)

// DefaultFile is read when the user names no manifest.
const DefaultFile = "fuzzgen.yaml"

// Load reads the manifest at path. An empty path means DefaultFile, which need not exist.
func Load(path string) (*Manifest, error) {
	optional := path == ""
	if optional {
		path = DefaultFile
	}
	data, err := input.ReadFile(path, input.Written)
	if optional && errors.Is(err, fs.ErrNotExist) {
		return &Manifest{}, nil
	}
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a manifest strictly. Errors start with the file's name and the line.
func Parse(file string, data []byte) (*Manifest, error) {
	m := &Manifest{}
	root, err := input.YAML(data)
	if err == nil {
		err = yaml.NodeToValue(root, m, yaml.Strict())
	}
	if err != nil && !errors.Is(err, input.ErrEmpty) {
		return nil, input.Locate(file, err)
	}
	for key, section := range map[string]Declarations{"commands": m.Commands, "steps": m.Steps} {
		for name, d := range section {
			if d == nil {
				return nil, input.Locate(file, model.ErrorAt(entryOf(root, key, name), "%s: needs a template, or a skip with its reason", name))
			}
			d.Name, d.File = name, file
		}
	}
	return m, nil
}

// BuiltIn parses a manifest that is embedded in fuzzgen, where an error is a programming mistake.
func BuiltIn(file string, data []byte) *Manifest {
	m, err := Parse(file, data)
	if err != nil {
		panic(err)
	}
	for _, section := range []Declarations{m.Commands, m.Steps} {
		for _, d := range section {
			d.BuiltIn = true
		}
	}
	return m
}

// entryOf returns the node at the end of a path of keys, or the nearest to it.
func entryOf(node ast.Node, path ...string) ast.Node {
	for _, key := range path {
		if mapping, ok := node.(*ast.MappingNode); ok && input.ValueOf(mapping, key) != nil {
			node = input.ValueOf(mapping, key)
		}
	}
	return node
}

// UnmarshalYAML reads a declaration, and gives its line to any error that has none.
func (d *Declaration) UnmarshalYAML(decode func(any) error) error {
	var node ast.Node
	if err := decode(&node); err != nil {
		return err
	}
	d.Line = node.GetToken().Position.Line
	err := d.read(decode)
	if _, placed := errors.AsType[yaml.Error](err); err == nil || placed {
		return err
	}
	return &model.LineError{Line: d.Line, Cause: err.Error()}
}

func (d *Declaration) read(decode func(any) error) error {
	var keys map[string]ast.Node
	var body struct {
		Form   `yaml:",inline"`
		Skip   string        `yaml:"skip"`
		SameAs string        `yaml:"same_as"`
		Forms  []overlayForm `yaml:"forms"`
	}
	if err := decode(&keys); err != nil {
		return err
	}
	if err := decode(&body); err != nil {
		return err
	}
	d.Skip, d.SameAs = strings.TrimSpace(body.Skip), body.SameAs
	_, skipped := keys["skip"]
	switch {
	case skipped && d.Skip == "":
		return errors.New("a skip needs a reason")
	case (skipped || d.SameAs != "") && len(keys) > 1:
		return errors.New("skip and same_as go with no other key")
	case skipped || d.SameAs != "":
		return nil
	case len(body.Forms) == 0:
		d.Forms = []*Form{&body.Form}
		return body.complete()
	}
	for _, overlay := range body.Forms {
		form, err := overlay.on(body.Form)
		if err != nil {
			return err
		}
		d.Forms = append(d.Forms, form)
	}
	return nil
}

// overlayForm is an entry of forms. It is decoded late, over the keys that stand beside forms.
type overlayForm struct{ decode func(any) error }

func (o *overlayForm) UnmarshalYAML(decode func(any) error) error {
	o.decode = decode
	return nil
}

func (o overlayForm) on(shared Form) (*Form, error) {
	if o.decode == nil {
		return nil, errors.New("an entry of forms is empty")
	}
	if err := o.decode(&shared); err != nil {
		return nil, err
	}
	return &shared, shared.complete()
}
