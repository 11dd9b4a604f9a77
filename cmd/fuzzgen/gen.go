package main

import (
	"bufio"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"runtime/debug"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
)

type genCmd struct {
	Language string  `enum:"ppl,gremlin" default:"gremlin" help:"ppl or gremlin."`
	Count    int     `default:"10" placeholder:"N" help:"How many queries (default: ${default})."`
	Seed     *uint64 `placeholder:"S" help:"Draw them from this seed (default: a fresh one)."`
	genGrammar
}

func (*genCmd) Help() string {
	return `The queries are in the newest version of the language. With --grammar they are
derived from any ANTLR grammar instead: they parse, but their names and types mean nothing.

Examples:

	fuzzgen gen --language ppl --count 100 --seed 1
	fuzzgen gen --grammar JSON.g4 --max-tokens 40`
}

func (c *genCmd) Run(ctx context.Context, languages corpus.Languages) error {
	language, err := languages.Named(c.Language)
	if err != nil {
		return err
	}
	if c.Count < 0 {
		return errors.New("--count cannot be negative")
	}
	if c.Seed == nil {
		c.Seed = new(rand.Uint64())
	}
	if c.Grammar != "" {
		return c.derive(ctx, c.Count, *c.Seed)
	}
	debug.SetGCPercent(800) // only one round is alive at a time, so the heap stays small
	out := bufio.NewWriter(os.Stdout)
	for number, left := uint64(0), c.Count; left > 0 && ctx.Err() == nil; number++ {
		cases := gen.DrawRound(language, model.Info{Language: c.Language}, *c.Seed, number).Cases
		for _, drawn := range cases[:min(left, len(cases))] {
			if _, err := out.WriteString(drawn.Query.String() + "\n"); err != nil {
				return err
			}
		}
		left -= len(cases)
	}
	return out.Flush()
}
