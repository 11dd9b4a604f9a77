package tinkerpop

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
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

var (
	//go:embed agent.groovy
	agentSource string
	//go:embed describe.groovy
	describeSource string

	queryAgent     = NewScript(agentSource, QueryTimeout)
	loadAgent      = NewScript(agentSource, SetupTimeout)
	describeScript = NewScript(describeSource, SetupTimeout)
)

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

	// The server compiles the agent now, so that the first query is not charged for it.
	_, err = c.Eval(ctx, queryAgent, c.bindings(nil))
	if script, ok := errors.AsType[*ScriptError](err); ok && script.TimedOut {
		return httpapi.Unavailable("%w", err)
	}
	return err
}

// Info is what all Gremlin targets report alike.
func (c *Client) Info() model.Info { return c.info }

// IDs are those of the loaded graph.
func (c *Client) IDs() *IDs { return c.ids }

func (c *Client) bindings(jobs []JSON) Bindings {
	return Bindings{"home": c.dialect.Package, "strategies": c.strategies, "batch": string(list(jobs...))}
}

// send returns the answers to the first jobs, at least one.
func (c *Client) send(ctx context.Context, agent Script, jobs []JSON) ([]answer, error) {
	tokens, err := c.Eval(ctx, agent, c.bindings(jobs))
	if err != nil {
		return nil, err
	}
	answers, err := decode(tokens, c.ids)
	if err != nil {
		return nil, httpapi.Unavailable("a damaged answer: %w", err)
	}
	if len(answers) == 0 || len(answers) > len(jobs) {
		return nil, httpapi.Unavailable("%d answers to %d jobs", len(answers), len(jobs))
	}
	for _, a := range answers {
		if trouble := infrastructure(a.thrown); trouble != nil {
			return nil, trouble
		}
	}
	return answers, nil
}

// Gremlin Server takes 64 KiB by default. The agent and the strategies are 15, and jobs grow by a third as they are quoted.
const maxBatchBytes = 32 << 10

// fitting returns how many of the first jobs go into one request: at least one, and at most limit.
func fitting(jobs []JSON, limit int) int {
	size := 0
	for i, job := range jobs {
		if size += len(job); i == limit || i > 0 && size > maxBatchBytes {
			return i
		}
	}
	return len(jobs)
}
