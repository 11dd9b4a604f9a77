package main

import (
	"bufio"
	"context"
	"errors"
	"math/rand/v2"
	"os"

	"github.com/fuzzgen/fuzzgen/grammar"
)

type genGrammar struct {
	Grammar   string `group:"Grammar" placeholder:"PATH|URL" help:"Derive the queries from this grammar, whatever its language."`
	Rule      string `group:"Grammar" placeholder:"NAME" help:"Start from this rule (default: the one that ends in EOF)."`
	MaxTokens uint16 `group:"Grammar" placeholder:"N" help:"The most tokens in a query (default: 100)."`
	MaxDepth  uint8  `group:"Grammar" placeholder:"N" help:"Nest rules this deep at most, then take the shortest way out (default: 40)."`
}

func (c *genGrammar) Validate() error {
	if c.Grammar == "" && *c != (genGrammar{}) {
		return errors.New("--rule, --max-tokens and --max-depth need --grammar")
	}
	return nil
}

func (c *genGrammar) derive(ctx context.Context, count int, seed uint64) error {
	g, err := openGrammar(ctx, c.Grammar, "")
	if err != nil {
		return err
	}
	deriver, err := g.NewDeriver(grammar.DeriveOptions{Start: c.Rule, MaxTokens: int(c.MaxTokens), MaxDepth: int(c.MaxDepth)})
	if err != nil {
		return err
	}
	random, out := rand.New(rand.NewPCG(seed, 0)), bufio.NewWriterSize(os.Stdout, 1<<16)
	for ; count > 0 && ctx.Err() == nil; count-- {
		if _, err := out.Write(append(deriver.Append(out.AvailableBuffer(), random), '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}
