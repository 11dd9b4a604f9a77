package plan

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// A physical plan has this grammar:
//
//	plan     = { indent operator [ ": " cost ] newline }
//	operator = name [ "(" text ")" ]
//	scan     = name "(table=[[OpenSearch, " index "]]" [ ", PushDownContext=[[" pushes "], " request "]" ] ")"
//	pushes   = push { ", " push }
//	push     = TOKEN "->" text
//
// Text holds string literals, which may contain anything, and brackets that need not pair up by
// kind, as in the range (1..5]. So it is scanned, and never searched.

var (
	operatorHead = regexp.MustCompile(`\A[A-Z][A-Za-z]*\(`)
	operatorName = regexp.MustCompile(`\A[A-Z][A-Za-z]*`)
	pushHead     = regexp.MustCompile(`\A([A-Z][A-Z_]*)->`)
)

const (
	scanHead    = "CalciteEnumerableIndexScan(table=[[OpenSearch, "
	contextHead = "]], PushDownContext=[["
)

type parser struct {
	text string
	at   int
}

// Parse reads a physical plan.
func Parse(physical string) (*model.Plan, error) {
	p := &parser{text: physical}
	plan := &model.Plan{Text: physical}
	if strings.TrimSpace(physical) == "" {
		return nil, ErrNoPhysicalPlan
	}
	for p.skipSpace(); p.rest() != ""; p.skipSpace() {
		start := p.at
		if err := p.operator(plan); err != nil {
			return nil, fmt.Errorf("line %d of the physical plan: %w", 1+strings.Count(physical[:start], "\n"), err)
		}
	}
	return plan, nil
}

func (p *parser) rest() string { return p.text[p.at:] }

func (p *parser) skipSpace() { p.at = len(p.text) - len(strings.TrimLeft(p.rest(), " \t\r\n")) }

func (p *parser) accept(prefix string) bool {
	found := strings.HasPrefix(p.rest(), prefix)
	if found {
		p.at += len(prefix)
	}
	return found
}

func (p *parser) operator(plan *model.Plan) error {
	depth := 1
	if p.accept(scanHead) {
		scan, err := p.scan()
		if err != nil {
			return err
		}
		plan.Scans = append(plan.Scans, scan)
		depth = 3 // the scan, and two square brackets
	} else {
		name := operatorName.FindString(p.rest())
		if name == "" {
			return errors.New("expected an operator")
		}
		if p.at += len(name); !p.accept("(") {
			depth = 0
		}
	}
	for range depth {
		if !p.skipText(func() bool { return false }) {
			return errors.New("a bracket is not closed")
		}
		p.at++
	}
	cost, _, _ := strings.Cut(p.rest(), "\n")
	if p.at += len(cost); strings.TrimSpace(cost) != "" && !strings.HasPrefix(cost, ": rowcount") {
		return fmt.Errorf("unexpected %.40q after an operator", cost)
	}
	return nil
}

// scan stops at the bracket that closes the table or, if there is one, the list of pushes.
func (p *parser) scan() (model.Scan, error) {
	source, _, found := strings.Cut(p.rest(), "]]")
	if !found {
		return model.Scan{}, errors.New("a scan has no table")
	}
	scan := model.Scan{Source: source}
	if p.at += len(source); !p.accept(contextHead) {
		return scan, nil
	}
	for !strings.HasPrefix(p.rest(), "]") {
		head := pushHead.FindStringSubmatch(p.rest())
		if head == nil {
			return scan, fmt.Errorf("expected a pushed operation at %.40q", p.rest())
		}
		p.at += len(head[0])
		start := p.at
		if !p.skipText(p.atNextPush) {
			return scan, errors.New("the pushed operations do not end")
		}
		scan.Pushed = append(scan.Pushed, model.Push{Token: head[1], Detail: p.text[start:p.at]})
		p.accept(", ")
	}
	return scan, nil
}

func (p *parser) atNextPush() bool {
	after, isList := strings.CutPrefix(p.rest(), ", ")
	return isList && pushHead.MatchString(after)
}

// skipText advances to a bracket that it did not open, or to a comma outside all brackets where stop holds.
func (p *parser) skipText(stop func() bool) bool {
	for depth := 0; p.at < len(p.text); p.at++ {
		switch p.text[p.at] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth < 0 {
				return true
			}
		case ',':
			if depth == 0 && stop() {
				return true
			}
		case '\'':
			p.skipLiteral()
		case '"':
			p.skipJSONString()
		case '\\':
			p.at++ // a plan copied out of a JSON string keeps its escapes
		}
	}
	p.at = len(p.text)
	return false
}

// skipLiteral stops at the closing quote. A quote inside is doubled, which reads as two literals.
func (p *parser) skipLiteral() {
	if length := strings.IndexByte(p.text[p.at+1:], '\''); length >= 0 {
		p.at += length + 1
	}
}

func (p *parser) skipJSONString() {
	for p.at++; p.at < len(p.text) && p.text[p.at] != '"'; p.at++ {
		if p.text[p.at] == '\\' {
			p.at++
		}
	}
}
