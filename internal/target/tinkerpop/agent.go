package tinkerpop

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

//go:embed agent.groovy
var agentSource string

// The server keeps a class that a script declares. The name tells this agent from that of another fuzzgen.
var agentName = fmt.Sprintf("FuzzgenAgent%.4x", sha256.Sum256([]byte(agentSource)))

var installAgent = NewScript(strings.ReplaceAll(agentSource, "FuzzgenAgent", agentName), SetupTimeout)

// callAgent is short because the server searches a script's text on each request. For the whole agent, that takes longer than the queries.
func callAgent(d *Dialect, timeout time.Duration) Script {
	classes := strings.Join(append([]string{predicateClass, textPredicateClass}, d.Classes...), ", ")
	return NewScript(fmt.Sprintf("new %s(g, '%s', [%s]).run(batch)", agentName, d.Package, classes), timeout)
}

// call installs the agent where it is missing, which behind a balancer can be on several servers.
func (c *Client) call(ctx context.Context, agent Script, jobs []JSON) ([]string, error) {
	const tries = 8
	bindings := Bindings{"batch": string(list(jobs...))}
	for range tries {
		tokens, err := c.Eval(ctx, agent, bindings)
		script, failed := errors.AsType[*ScriptError](err)
		if !failed {
			return tokens, err
		}
		if !strings.Contains(script.Message, "unable to resolve class "+agentName) {
			return nil, httpapi.Unavailable("%w", err) // the agent catches whatever a job throws
		}
		if _, err := c.Eval(ctx, installAgent, nil); err != nil {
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

// Gremlin Server takes 64 KiB by default. Jobs grow by a third as they are quoted.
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
