package corpus

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/fuzzgen/fuzzgen/model"
)

// MostBytes is the largest case file. One with ten thousand documents has about 3 MB.
const MostBytes = 32 << 20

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
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MostBytes+1))
	var f *File
	switch {
	case err != nil:
	case len(text) > MostBytes:
		err = fmt.Errorf("a case file may have %s at most", humanize.IBytes(MostBytes))
	case !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		err = errors.New("this is not UTF-8 text; save it as UTF-8")
	default:
		f, err = ls.decode(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	}
	if yamlErr, ok := errors.AsType[yaml.Error](err); ok && yamlErr.GetToken() != nil {
		err = &model.LineError{Line: yamlErr.GetToken().Position.Line, Cause: plainCause(yamlErr)}
	}
	if lineErr, ok := errors.AsType[*model.LineError](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", name, lineErr.Line, lineErr.Cause)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f.Path = name
	return f, nil
}

// plainCause speaks of YAML, where the library speaks of Go's types.
func plainCause(err yaml.Error) string {
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		return fmt.Sprintf("%q is of the wrong type: a value of type %s is needed", typeErr.Token.Value, typeErr.DstType.Kind())
	}
	return err.GetMessage()
}

func (ls Languages) decode(text string) (*File, error) {
	root, err := parseMapping(text)
	if err != nil {
		return nil, err
	}
	if node := valueOf(root, "format"); node != nil {
		if format, err := model.Decode[int](node); err == nil && format > Format {
			return nil, model.ErrorAt(node, "format %d is newer than this fuzzgen, which reads up to %d; upgrade it", format, Format)
		}
	}
	languageNode := valueOf(root, "language")
	if languageNode == nil {
		return nil, model.ErrorAt(root, "the key language is missing")
	}
	language, err := ls.Named(languageNode.GetToken().Value)
	if err != nil {
		return nil, model.ErrorAt(languageNode, "%v", err)
	}
	dataNode := valueOf(root, language.DatasetKey())
	root.Values = slices.DeleteFunc(root.Values, func(entry *ast.MappingValueNode) bool { return entry.Value == dataNode })
	f, query, err := decodeRest(root)
	if err != nil {
		return nil, err
	}
	if dataNode == nil || query == "" {
		return nil, model.ErrorAt(root, "a %s case needs the keys query and %s", language.Name(), language.DatasetKey())
	}
	f.Language = language
	if f.Data, err = language.DecodeDataset(dataNode); err != nil {
		return nil, err
	}
	if f.Query, err = language.Parse(query, f.Data); err != nil {
		return nil, model.ErrorAt(valueOf(root, "query"), "%v", err)
	}
	return f, nil
}

func decodeRest(root *ast.MappingNode) (f *File, query string, err error) {
	rest, err := model.Decode[struct {
		Head fileHead `yaml:",inline"`
		Tail fileTail `yaml:",inline"`
	}](root)
	head, tail := rest.Head, rest.Tail
	switch {
	case err != nil:
		return nil, "", err
	case !slices.Contains([]Status{"", Open, Fixed, Intended}, head.Status):
		return nil, "", model.ErrorAt(valueOf(root, "status"), "the status is open, fixed or intended, not %q", head.Status)
	case tail.PageSize < 0:
		return nil, "", model.ErrorAt(valueOf(root, "page_size"), "page_size cannot be negative")
	}
	if err := tail.Expect.Check(); err != nil {
		return nil, "", model.ErrorAt(valueOf(root, "expect"), "%v", err)
	}
	return &File{Case: model.Case{PageSize: tail.PageSize, Expect: tail.Expect}, About: head.About, Finding: tail.Finding}, tail.Query, nil
}

func valueOf(mapping *ast.MappingNode, key string) ast.Node {
	for _, entry := range mapping.Values {
		if entry.Key.GetToken().Value == key {
			return entry.Value
		}
	}
	return nil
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
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		f, err := ls.Decode(filepath.Join(dir, name), bytes.NewReader(text))
		all = append(all, f)
		return err
	})
	return all, err
}
