package tinkerpop

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Dialect is what sets one engine apart.
type Dialect struct {
	Engine   string
	Package  string // of the engine's own code, with its final dot
	Refusals []Refusal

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
const QueryTimeout = 10 * time.Second

// SetupTimeout bounds a script that loads or clears a graph.
const SetupTimeout = 45 * time.Second

//go:embed describe.groovy
var describeSource string

var describeScript = NewScript(describeSource, SetupTimeout)

// Client runs queries over the graph that it loaded last.
type Client struct {
	Transport
	dialect    *Dialect
	info       model.Info
	strategies string // their classes
	size       int    // of the loaded graph
	ids        *IDs
}

// NewClient asks the server what it optimises with. It takes over the transport.
func NewClient(ctx context.Context, transport Transport, dialect *Dialect, version model.Version) (*Client, error) {
	c := &Client{Transport: transport, dialect: dialect, ids: &IDs{}}
	if err := c.describe(ctx, version); err != nil {
		transport.Close()
		return nil, err
	}
	return c, nil
}

func (c *Client) describe(ctx context.Context, version model.Version) error {
	described, err := c.Eval(ctx, describeScript, nil)
	if err != nil {
		return err
	}
	if len(described) < 2 {
		return fmt.Errorf("the server names no strategies: %q", described)
	}
	release := strings.SplitN(string(version), ".", 3)
	c.info = model.Info{
		Language: "gremlin", Engine: c.dialect.Engine, Version: version, Dialect: model.Version(described[0]),
		Label: c.dialect.Engine + "-" + strings.Join(release[:min(2, len(release))], "."),
	}
	for _, class := range described[1:] {
		c.info.Strategies = append(c.info.Strategies, simpleName(class))
	}
	slices.Sort(c.info.Strategies)
	c.strategies = strings.Join(described[1:], " ")
	return c.install(ctx)
}

// Info is what all Gremlin targets report alike.
func (c *Client) Info() model.Info { return c.info }

// IDs are those of the loaded graph.
func (c *Client) IDs() *IDs { return c.ids }
