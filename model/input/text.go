package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/goccy/go-yaml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/fuzzgen/fuzzgen/model"
)

// Limit is the most bytes that a file may have.
type Limit int64

// A case file with ten thousand documents has about 3 MB. A report of the suite may list every id.
const (
	Written Limit = 32 << 20 // for a file that a person may write
	Report  Limit = 512 << 20
)

func (l Limit) exceeded() error {
	return fmt.Errorf("such a file may have %s at most", humanize.IBytes(uint64(l)))
}

// ReadFile is Read for the file of that name. Its errors name the file.
func ReadFile(name string, most Limit) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && Limit(info.Size()) > most {
		return nil, Locate(name, most.exceeded())
	}
	text, err := Read(file, most)
	return text, Locate(name, err)
}

// Read returns text as UTF-8, without a byte-order mark, and with Unix line breaks.
func Read(r io.Reader, most Limit) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), int64(most)+1))
	switch {
	case err != nil:
		return nil, err
	case Limit(len(text)) > most:
		return nil, most.exceeded()
	case !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return nil, errors.New("this is not UTF-8 text; save it as UTF-8")
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), nil
}

// JSON is json.Unmarshal with errors that have their line.
func JSON[T any](text []byte, into *T) error {
	at := func(offset int64, cause string) error {
		return &model.LineError{Line: 1 + bytes.Count(text[:offset], []byte("\n")), Cause: cause}
	}
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(syntax.Offset, syntax.Error())
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return at(wrong.Offset, fmt.Sprintf("the %s is of the wrong type: a value of type %s is needed", wrong.Value, wrong.Type.Kind()))
	}
	return err
}

// Locate puts the file's name before an error, and the line if the error has one. It leaves nil alone.
func Locate(name string, err error) error {
	if err == nil {
		return nil
	}
	if yamlErr, ok := errors.AsType[yaml.Error](err); ok && yamlErr.GetToken() != nil {
		err = &model.LineError{Line: yamlErr.GetToken().Position.Line, Cause: plainCause(yamlErr)}
	}
	if lineErr, ok := errors.AsType[*model.LineError](err); ok {
		return fmt.Errorf("%s:%d: %s", name, lineErr.Line, lineErr.Cause)
	}
	return fmt.Errorf("%s: %w", name, err)
}

// plainCause speaks of YAML, where the library speaks of Go's types.
func plainCause(err yaml.Error) string {
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		return fmt.Sprintf("%q is of the wrong type: a value of type %s is needed", typeErr.Token.Value, typeErr.DstType.Kind())
	}
	return err.GetMessage()
}
