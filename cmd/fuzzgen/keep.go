package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
)

type keepCmd struct {
	Files    []string `arg:"" name:"file" help:"Findings, or case files of your own."`
	Crashers string   `default:"crashers" placeholder:"DIR" help:"Your folder of crashers (default: ${default})."`
	Name     string   `placeholder:"ID" help:"Keep the one file under this ID, and not under its own name."`
	Title    string   `placeholder:"TEXT" help:"What the bug is, in a line."`
	Link     string   `placeholder:"URL" help:"Where it is reported."`
	SameAs   string   `placeholder:"ID" help:"It is another form of this known bug."`
	Intended string   `placeholder:"REASON" help:"The engine means to behave so, for this reason."`

	Family     []string `placeholder:"TRAIT" help:"The bug needs only these of its traits: take any minimal finding with them and its symptom for a form of it."`
	AnySymptom bool     `help:"With --family: also with another error, if it is an error; likewise for a wrong answer or plan."`
}

func (*keepCmd) Help() string {
	return `Examples:

	fuzzgen keep fuzzgen-out/findings/FILE.yaml --name offset-ignored --title "An offset is ignored"
	fuzzgen keep fuzzgen-out/findings/OTHER.yaml --same-as offset-ignored
	fuzzgen keep crashers/gremlin/offset-ignored.yaml --family index,offset`
}

func (c *keepCmd) Run(_ context.Context, languages corpus.Languages) error {
	files, err := readAll(languages, c.Files)
	if err != nil {
		return err
	}
	if c.Name != "" && (len(files) > 1 || !corpus.IsID(c.Name)) {
		return errors.New("--name is for one file, and takes letters, digits, dots and dashes")
	}
	if c.AnySymptom && len(c.Family) == 0 {
		return errors.New("--any-symptom needs --family")
	}
	if err := os.MkdirAll(c.Crashers, 0o755); err != nil {
		return err
	}
	known, err := catalog.Crashers(languages, c.Crashers)
	if err != nil {
		return err
	}
	if c.SameAs != "" {
		at := slices.IndexFunc(known, func(f *corpus.File) bool { return f.ID() == c.SameAs })
		if at < 0 {
			return fmt.Errorf("no known bug has the ID %q; see fuzzgen list", c.SameAs)
		}
		c.SameAs = known[at].Bug()
	}
	for _, f := range files {
		// A sweep's same_as names another of its findings, which need not be kept.
		names := func(other *corpus.File) bool { return other.ID() == f.SameAs }
		if !slices.ContainsFunc(known, names) && !slices.ContainsFunc(files, names) {
			f.SameAs = ""
		}
		if err := c.keep(languages, f); err != nil {
			return err
		}
	}
	return nil
}

func (c *keepCmd) keep(languages corpus.Languages, f *corpus.File) error {
	source := f.Path
	f.Path = cmp.Or(c.Name, f.ID()) + ".yaml"
	f.Path = crasherPath(c.Crashers, f)
	there, err := languages.Read(f.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !sameCase(there, f):
		return fmt.Errorf("%s is another case than %s; keep it under another --name", f.Path, source)
	default:
		f = there // so that earlier triage stays
	}
	f.Title, f.Link, f.SameAs = cmp.Or(c.Title, f.Title), cmp.Or(c.Link, f.Link), cmp.Or(c.SameAs, f.SameAs)
	if c.Intended != "" {
		f.Status, f.Note = corpus.Intended, c.Intended
	}
	if len(c.Family) > 0 {
		f.Family = &corpus.Family{Traits: c.Family, AnySymptom: c.AnySymptom}
		if err := f.CheckFamily(); err != nil {
			return err
		}
	}
	if err := f.Save(); err != nil {
		return err
	}
	fmt.Println(f.Path)
	return nil
}

// sameCase leaves out the expectation, which triage may have corrected.
func sameCase(a, b *corpus.File) bool {
	encode := func(f *corpus.File) []byte {
		bare := corpus.File{Case: f.Case}
		bare.Expect = nil
		text, _ := bare.Encode() // it was read from a file
		return text
	}
	return bytes.Equal(encode(a), encode(b))
}
