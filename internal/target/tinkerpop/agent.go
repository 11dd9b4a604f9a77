package tinkerpop

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

//go:embed agent.groovy
var agentSource string

// The server keeps a class that a script declares. The name tells this agent from that of another fuzzgen.
var agentName = fmt.Sprintf("FuzzgenAgent%.4x", sha256.Sum256([]byte(agentSource)))

// The server searches a script's text on each request, which for the whole agent would take longer than the queries.
var callSource = `def agent = null
try { agent = getClass().classLoader.loadClass('` + agentName + `') } catch (ClassNotFoundException ignored) { }
agent == null ? [] : agent.newInstance(g, home, strategies).run(batch)`

var (
	installAgent = NewScript(strings.ReplaceAll(agentSource, "FuzzgenAgent", agentName), SetupTimeout)
	queryAgent   = NewScript(callSource, QueryTimeout)
	loadAgent    = NewScript(callSource, SetupTimeout)
)

func (c *Client) install(ctx context.Context) error {
	_, err := c.Eval(ctx, installAgent, nil)
	return err
}

// call installs the agent again where it is missing: on a server that has restarted, or another behind the same balancer.
func (c *Client) call(ctx context.Context, agent Script, jobs []JSON) ([]string, error) {
	const tries = 8
	bindings := Bindings{"home": c.dialect.Package, "strategies": c.strategies, "batch": string(list(jobs...))}
	for range tries {
		if tokens, err := c.Eval(ctx, agent, bindings); err != nil || len(tokens) > 0 {
			return tokens, err
		}
		if err := c.install(ctx); err != nil {
			return nil, err
		}
	}
	return nil, httpapi.Unavailable("the server does not keep the classes that a script declares")
}

// send returns the answers to the first jobs, at least one.
func (c *Client) send(ctx context.Context, agent Script, jobs []JSON) ([]answer, error) {
	tokens, err := c.call(ctx, agent, jobs)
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

// Gremlin Server takes 64 KiB by default. The strategies are 3, and jobs grow by a third as they are quoted.
const maxBatchBytes = 40 << 10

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
