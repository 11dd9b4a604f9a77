package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
)

// corpusFolder, in an output folder, has what the run added to the corpus.
const corpusFolder = "corpus"

type sweepCorpus struct {
	Corpus string `xor:"guidance" placeholder:"DIR" help:"Start from the cases that earlier runs kept here, and add those that reach something new."`
}

// checkCorpus comes before the engine starts, so that a bad folder fails at once.
func (c *sweepCorpus) checkCorpus() error {
	if c.Corpus == "" {
		return nil
	}
	if _, err := corpus.ReadStores(c.Corpus); err != nil {
		return err
	}
	return os.MkdirAll(c.Corpus, 0o755)
}

// inherit gives the sweep the corpus of the engine that it draws for.
func (c *sweepCorpus) inherit(options *sweep.Options, target model.Info) error {
	if c.Corpus == "" {
		return nil
	}
	store, err := corpus.ReadStore(corpus.StorePath(c.Corpus, target))
	if err != nil {
		return exitError{exitUsage, err}
	}
	fmt.Fprintf(os.Stderr, "starting from %d kept cases\n", store.Cases())
	options.Corpus = store.Kept(options.Language)
	return nil
}

func (c *sweepCorpus) bequeath(kept []model.Kept, target model.Info, out string) error {
	if c.Corpus == "" {
		return nil
	}
	store, err := corpus.NewStore(kept)
	if err == nil {
		err = addStore(store, corpus.StorePath("", target), filepath.Join(out, corpusFolder), c.Corpus)
	}
	if err != nil {
		return fmt.Errorf("saving the corpus: %w", err)
	}
	return nil
}

// addStore adds to the store of that name in each folder that is named. The folders may be one.
func addStore(store *corpus.Store, name string, dirs ...string) error {
	var errs []error
	for _, dir := range dirs {
		if dir != "" {
			errs = append(errs, store.AddTo(filepath.Join(dir, name)))
		}
	}
	return errors.Join(errs...)
}
