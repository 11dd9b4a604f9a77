package corpus

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/input"
)

// Languages are those in which case files may be written.
type Languages []model.Language

// Named returns the language of that name.
func (ls Languages) Named(name string) (model.Language, error) {
	var names []string
	for _, l := range ls {
		if l.Name() == name {
			return l, nil
		}
		names = append(names, l.Name())
	}
	return nil, fmt.Errorf("the language is %s, not %q", strings.Join(names, " or "), name)
}

// Read reads a case file. An error names the file, the line and the cause.
func (ls Languages) Read(name string) (*File, error) {
	r, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return ls.Decode(name, r)
}

// Decode is Read for a file that is open already.
func (ls Languages) Decode(name string, r io.Reader) (*File, error) {
	text, err := input.Read(r, input.Written)
	if err != nil {
		return nil, input.Locate(name, err)
	}
	f, err := ls.decode(text)
	if err != nil {
		return nil, input.Locate(name, err)
	}
	f.Path = name
	return f, nil
}

func (ls Languages) decode(text []byte) (*File, error) {
	root, err := input.YAML(text)
	if err != nil {
		return nil, err
	}
	if node := input.ValueOf(root, "format"); node != nil {
		if format, err := model.Decode[int](node); err == nil && format > Format {
			return nil, model.ErrorAt(node, "format %d is newer than this fuzzgen, which reads up to %d; upgrade it", format, Format)
		}
	}
	languageNode := input.ValueOf(root, "language")
	if languageNode == nil {
		return nil, model.ErrorAt(root, "the key language is missing")
	}
	language, err := ls.Named(languageNode.GetToken().Value)
	if err != nil {
		return nil, model.ErrorAt(languageNode, "%v", err)
	}
	dataNode := input.ValueOf(root, language.DatasetKey())
	root.Values = slices.DeleteFunc(root.Values, func(entry *ast.MappingValueNode) bool { return entry.Value == dataNode })
	f, tail, err := decodeRest(root)
	if err != nil {
		return nil, err
	}
	if dataNode == nil || tail.Query == "" {
		return nil, model.ErrorAt(root, "a %s case needs the keys query and %s", language.Name(), language.DatasetKey())
	}
	f.Language = language
	if f.Data, err = language.DecodeDataset(dataNode); err != nil {
		return nil, err
	}
	if f.Query, err = language.Parse(tail.Query, f.Data); err != nil {
		return nil, model.ErrorAt(input.ValueOf(root, "query"), "%v", err)
	}
	for _, text := range tail.Earlier {
		q, err := language.Parse(text, f.Data)
		if err != nil {
			return nil, model.ErrorAt(input.ValueOf(root, "earlier"), "%s: %v", text, err)
		}
		f.Earlier = append(f.Earlier, q)
	}
	return f, nil
}

func decodeRest(root *ast.MappingNode) (f *File, tail fileTail, err error) {
	rest, err := model.Decode[struct {
		Head fileHead `yaml:",inline"`
		Tail fileTail `yaml:",inline"`
	}](root)
	head, tail := rest.Head, rest.Tail
	switch {
	case err != nil:
		return nil, tail, err
	case !slices.Contains([]Status{"", Open, Fixed, Intended}, head.Status):
		return nil, tail, model.ErrorAt(input.ValueOf(root, "status"), "the status is open, fixed or intended, not %q", head.Status)
	case head.Family != nil && len(head.Family.Traits) == 0:
		return nil, tail, model.ErrorAt(input.ValueOf(root, "family"), "a family needs at least one trait")
	case tail.PageSize < 0:
		return nil, tail, model.ErrorAt(input.ValueOf(root, "page_size"), "page_size cannot be negative")
	}
	if err := tail.Expect.Check(); err != nil {
		return nil, tail, model.ErrorAt(input.ValueOf(root, "expect"), "%v", err)
	}
	return &File{Case: model.Case{PageSize: tail.PageSize, Expect: tail.Expect}, About: head.About, Finding: tail.Finding}, tail, nil
}

// ReadFolder reads every case file under a folder.
func (ls Languages) ReadFolder(dir string) ([]*File, error) {
	if _, err := os.ReadDir(dir); err != nil {
		return nil, err
	}
	return ls.ReadFS(os.DirFS(dir), dir)
}

// ReadFS reads every case file of a file system, and gives each a path under dir.
func (ls Languages) ReadFS(files fs.FS, dir string) ([]*File, error) {
	var all []*File
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") ||
			!slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name))) {
			return err
		}
		file, err := files.Open(name)
		if err != nil {
			// Not wrapped, so that a broken link is not taken for a folder that does not exist.
			return fmt.Errorf("%s: %v", dir, err) //nolint:errorlint // see above
		}
		defer file.Close()
		f, err := ls.Decode(filepath.Join(dir, name), file)
		all = append(all, f)
		return err
	})
	return all, err
}
