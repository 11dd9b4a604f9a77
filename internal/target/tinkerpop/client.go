package tinkerpop

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Dialect is what sets one engine apart.
type Dialect struct {
	Engine   string
	Package  string // of the engine's own code, with its final dot
	Refusals []Refusal
	Classes  []string // those that the fields below name, beside TinkerPop's predicates

	// GivenID returns the id to add an element with, or false if the engine makes it.
	GivenID func(*gremlin.Schema, *gremlin.Element) (gremlin.Literal, bool)
	// MadeID reads the toString() of an id that the engine made.
	MadeID func(label *gremlin.Label, text string) gremlin.Literal

	Blob               func(base64 string) JSON
	TextContains       func(word JSON) JSON
	CollectionContains func(item JSON) JSON
	// PageTokens is the class whose page(traversal) returns the cursor of a ~page query, if the engine has those.
	PageTokens string
}

// QueryTimeout is far beyond what any generated query needs on its small graph.
const QueryTimeout = 5 * time.Second

// SetupTimeout bounds a script that loads or clears a graph.
const SetupTimeout = 45 * time.Second

// Client runs queries over the graph that it loaded last.
type Client struct {
	Transport
	dialect               *Dialect
	info                  model.Info
	queryAgent, loadAgent Script
	size                  int // of the loaded graph
	ids                   *IDs
	stuck                 atomic.Bool
}

// NewClient asks the server what it optimises with. It takes over the transport.
func NewClient(ctx context.Context, transport Transport, dialect *Dialect, version model.Version) (*Client, error) {
	c := &Client{Transport: transport, dialect: dialect, ids: &IDs{}}
	c.queryAgent, c.loadAgent = callAgent(dialect, QueryTimeout), callAgent(dialect, SetupTimeout)
	if err := c.describe(ctx, version); err != nil {
		transport.Close()
		return nil, err
	}
	return c, nil
}

func (c *Client) describe(ctx context.Context, version model.Version) error {
	if _, err := c.Eval(ctx, installAgent, nil); err != nil {
		return err
	}
	answers, err := c.send(ctx, c.loadAgent, []JSON{list(Text("describe"))})
	if err != nil {
		return err
	}
	described := answers[0].value.Items
	if len(described) == 0 {
		return fmt.Errorf("the server does not list its strategies: %v", answers[0].thrown)
	}
	release := strings.SplitN(string(version), ".", 3)
	c.info = model.Info{
		Language: "gremlin", Engine: c.dialect.Engine, Version: version, Dialect: model.Version(described[0].Text),
		Label: c.dialect.Engine + "-" + strings.Join(release[:min(2, len(release))], "."),
	}
	for _, name := range described[1:] {
		c.info.Strategies = append(c.info.Strategies, name.Text)
	}
	slices.Sort(c.info.Strategies)
	return nil
}

// Info is what all Gremlin targets report alike.
func (c *Client) Info() model.Info { return c.info }

// Worn reports whether a query has outlived its timeout, and so holds on to a core for good.
func (c *Client) Worn() bool { return c.stuck.Load() }

// IDs are those of the loaded graph.
func (c *Client) IDs() *IDs { return c.ids }
