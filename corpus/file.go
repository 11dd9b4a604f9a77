package corpus

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// Format is the version of the case files that this release writes, and the newest that it reads.
const Format = 1

// Status says what became of a known bug.
type Status string

// A file without a status is Open.
const (
	Open     Status = "open"
	Fixed    Status = "fixed"
	Intended Status = "intended"
)

// File is a case with what is known about it.
type File struct {
	model.Case
	About
	Finding *Finding
	Path    string
	BuiltIn bool // Path is inside the binary
}

// About is what people, and their triage, say of a case.
type About struct {
	Title    string   `yaml:"title,omitempty"`
	Link     string   `yaml:"link,omitempty"`
	Note     string   `yaml:"note,omitempty"`
	Status   Status   `yaml:"status,omitempty"`
	SameAs   string   `yaml:"same_as,omitempty"` // the ID of the bug of which this is another form
	Family   *Family  `yaml:"family,omitempty"`
	FailsOn  []string `yaml:"fails_on,omitempty,flow"`
	PassesOn []string `yaml:"passes_on,omitempty,flow"`
}

// Finding is what fuzzgen saw when the case failed.
type Finding struct {
	Oracle       string      `yaml:"oracle"`
	Change       oracle.Mark `yaml:"change,omitempty"` // how it compares with the reference
	Reference    string      `yaml:"reference,omitempty"`
	Symptom      string      `yaml:"symptom"`
	Telling      bool        `yaml:"telling,omitempty"` // the symptom alone identifies the cause
	Difference   string      `yaml:"difference,omitempty"`
	Message      string      `yaml:"message,omitempty"`
	Wrong        string      `yaml:"wrong,omitempty"`
	Culprit      string      `yaml:"culprit,omitempty"`
	Cure         string      `yaml:"cure,omitempty"`
	Plan         string      `yaml:"plan,omitempty"`
	UnpushedPlan string      `yaml:"unpushed_plan,omitempty"`
	Incomplete   bool        `yaml:"incomplete,omitempty"` // shrinking ran out of time
	Flaky        bool        `yaml:"flaky,omitempty"`      // it was not seen again on a fresh load

	// The first MostRows of the rows that differ. For a difference in order or columns, what was wanted and what came.
	Missing []model.Value `yaml:"missing,omitempty,flow"`
	Extra   []model.Value `yaml:"extra,omitempty,flow"`
}

// The dataset, whose key depends on the language, stands between these two.
type (
	fileHead struct {
		Format   int    `yaml:"format"`
		Language string `yaml:"language"`
		About    `yaml:",inline"`
	}
	fileTail struct {
		Earlier  []string      `yaml:"earlier,omitempty"`
		Query    string        `yaml:"query"`
		PageSize int           `yaml:"page_size,omitempty"`
		Expect   *model.Expect `yaml:"expect,omitempty"`
		Finding  *Finding      `yaml:"finding,omitempty"`
	}
)

// ID is the file's name without its folder and extension.
func (f *File) ID() string {
	name := path.Base(filepath.ToSlash(f.Path))
	return strings.TrimSuffix(name, path.Ext(name))
}

// Bug is the ID of the bug that the file shows.
func (f *File) Bug() string {
	if f.SameAs != "" {
		return f.SameAs
	}
	return f.ID()
}

// Encode returns the file as YAML.
func (f *File) Encode() ([]byte, error) {
	var text []byte
	var earlier []string
	for _, q := range f.Earlier {
		earlier = append(earlier, q.String())
	}
	for _, section := range []any{
		fileHead{Format: Format, Language: f.Language.Name(), About: f.About},
		map[string]model.Dataset{f.Language.DatasetKey(): f.Data},
		fileTail{Earlier: earlier, Query: f.Query.String(), PageSize: f.PageSize, Expect: f.Expect, Finding: f.Finding},
	} {
		encoded, err := yaml.MarshalWithOptions(section, yaml.CustomMarshaler(encodeString), yaml.CustomMarshaler(encodeStrings))
		if err != nil {
			return nil, fmt.Errorf("writing %s: %w", f.Path, err)
		}
		text = append(text, encoded...)
	}
	return text, nil
}

// encodeString leaves a string bare only where it surely reads back unchanged.
func encodeString(s string) ([]byte, error) {
	bare := len(s) > 5 && 'A' <= s[0] && s[0] <= 'z' && !strings.ContainsAny(s[:1], "[\\]^`") && strings.TrimSpace(s) == s &&
		!strings.HasSuffix(s, ":") && !slices.ContainsFunc([]string{": ", " #"}, func(mark string) bool { return strings.Contains(s, mark) }) &&
		!strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' })
	if bare {
		return []byte(s), nil
	}
	return model.StringOf(s).MarshalYAML()
}

// encodeStrings writes a list on one line, where a comma or a bracket in a bare string would be syntax.
func encodeStrings(list []string) ([]byte, error) {
	items := make([]string, len(list))
	for i, s := range list {
		text, err := encodeString(s)
		if strings.ContainsAny(s, ",[]{}:?") {
			text, err = model.StringOf(s).MarshalYAML()
		}
		if err != nil {
			return nil, err
		}
		items[i] = string(text)
	}
	return []byte("[" + strings.Join(items, ", ") + "]"), nil
}

// Save writes the file to its Path.
func (f *File) Save() error {
	text, err := f.Encode()
	if err != nil {
		return err
	}
	return WriteWhole(f.Path, text)
}

// WriteWhole replaces a file in one step, so that a kill or a full disk never leaves half of it.
func WriteWhole(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	temporary := fmt.Sprintf("%s.%d.tmp", name, os.Getpid())
	err := os.WriteFile(temporary, content, 0o644)
	if err == nil {
		err = os.Rename(temporary, name)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

var (
	idForm     = regexp.MustCompile(`^\w[\w.-]*$`)
	statusLine = regexp.MustCompile(`(?m)^status:([ \t]*[^\s#]+)?`)
	queryLine  = regexp.MustCompile(`(?m)^query:`)
)

// IsID reports whether the name can be a file's ID.
func IsID(name string) bool { return idForm.MatchString(name) }

// MarkFixed records the fix at the file's Path. It changes one line where it can, so that a person's comments stay.
func (f *File) MarkFixed() error {
	f.Status = Fixed
	text, _ := os.ReadFile(f.Path) // a built-in crasher has no file yet
	if statusLine.Match(text) {
		text = statusLine.ReplaceAll(text, []byte("status: fixed"))
	} else {
		text = queryLine.ReplaceAll(text, []byte("status: fixed\nquery:"))
	}
	if edited, err := (Languages{f.Language}).Decode(f.Path, bytes.NewReader(text)); err != nil || edited.Status != Fixed {
		return f.Save()
	}
	return WriteWhole(f.Path, text)
}
