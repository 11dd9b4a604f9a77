package plan

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/goccy/go-yaml"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/input"
)

// ErrNoPhysicalPlan is the error for explain output in simple mode.
var ErrNoPhysicalPlan = errors.New("the explain output has no physical plan")

type reply struct {
	Calcite  *reply    `json:"calcite"`
	Logical  string    `json:"logical"`
	Physical string    `json:"physical"`
	Root     *struct{} `json:"root"` // the v2 engine's plan
}

// ParseReply reads the JSON that the explain endpoint returns.
func ParseReply(body []byte) (*model.Plan, error) {
	var r reply
	if err := json.Unmarshal(body, &r); err != nil {
		return nil, err
	}
	return r.plan(body)
}

// ParseSaved reads explain output as people keep it: the reply as JSON or YAML, or the bare plan.
func ParseSaved(text []byte) (*model.Plan, error) {
	text = bytes.TrimSpace(text)
	if bytes.HasPrefix(text, []byte("{")) {
		return ParseReply(text)
	}
	if operatorHead.Match(text) {
		return Parse(string(text))
	}
	var r reply
	node, err := input.YAML(text)
	if err == nil {
		err = yaml.NodeToValue(node, &r)
	}
	if err != nil {
		return nil, err
	}
	return r.plan(text)
}

func (r reply) plan(text []byte) (*model.Plan, error) {
	switch {
	case r.Root != nil:
		return &model.Plan{Text: string(text), Fallback: true}, nil
	case r.Calcite != nil:
		return r.Calcite.plan(text)
	case r.Logical == "" && r.Physical == "":
		return nil, errors.New("not explain output: it has no calcite, physical or root key")
	}
	return Parse(r.Physical)
}
