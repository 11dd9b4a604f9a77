package export

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
)

// The test runner takes such text for a variable of its own, and has no way to escape it.
var stashed = regexp.MustCompile(`[^\\]"\$|\$\{[^}]+\}`)

type restStep struct {
	Pushdown   bool
	Query      string
	Assertions []string
	Pushes     []string
}

func yamlRestTest(f bug) (string, error) {
	checks, err := checksOf(f, false)
	if err != nil {
		return "", err
	}
	var steps []restStep
	for _, c := range checks {
		step, err := c.restStep(f.Finding)
		if err != nil {
			return "", err
		}
		steps = append(steps, step)
	}
	type restIndex struct {
		Name, Create string
		Lines        []string
	}
	var indexes []restIndex
	for _, ix := range pplIndexes(f) {
		rest := restIndex{Name: ix.Name, Create: yamlSafe(ix.Create)}
		for line := range strings.Lines(ix.Bulk) {
			rest.Lines = append(rest.Lines, "'"+strings.ReplaceAll(yamlSafe(strings.TrimSpace(line)), "'", "''")+"'")
		}
		indexes = append(indexes, rest)
	}
	if stashed.MatchString(fmt.Sprint(indexes, steps)) {
		return "", errors.New("the YAML test runner would take a $ in this case for a variable; try --as curl")
	}
	return render("resttest.yml", struct {
		Title   string
		Indexes []restIndex
		Steps   []restStep
	}{yamlText(title(f)), indexes, steps})
}

func yamlText(s string) string { return yamlSafe(jsonOf(s)) }

var unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{2028}\x{2029}\x{feff}\x{fffe}\x{ffff}]`)

// yamlSafe escapes the characters that JSON allows in a string and YAML does not.
func yamlSafe(json string) string {
	return unprintable.ReplaceAllStringFunc(json, func(s string) string { return fmt.Sprintf(`\u%04x`, []rune(s)[0]) })
}

func (c check) restStep(seen *corpus.Finding) (restStep, error) {
	if c.like != nil || len(c.never)+len(c.notInOrder) > 0 {
		return restStep{}, errors.New("a YAML test needs the one right answer; write it under expect and remove finding, or try --as curl")
	}
	step := restStep{Pushdown: !c.unpushed, Query: yamlText(pplText(c.queries[0]))}
	assert := func(format string, args ...any) {
		step.Assertions = append(step.Assertions, fmt.Sprintf(format, args...))
	}
	if assert("- is_true: schema"); len(c.columns) > 0 {
		assert("- length: {schema: %d}", len(c.columns))
	}
	for i, column := range c.columns {
		if assert("- match: {schema.%d.name: %s}", i, yamlText(column.Name)); column.Type != "" {
			assert("- match: {schema.%d.type: %s}", i, yamlText(column.Type))
		}
	}
	if c.count != nil {
		assert("- length: {datarows: %d}", *c.count)
	}
	if c.rows != nil {
		rows := *c.rows
		assert("- length: {datarows: %d}", len(rows))
		anyOrder := !c.ordered && slices.ContainsFunc(rows, func(row model.Row) bool { return row.String() != rows[0].String() })
		countTells := seen != nil && slices.Contains([]string{model.MissingRows, model.ExtraRows, model.RepeatedRows}, seen.Difference)
		if anyOrder && !countTells {
			assert("# The query does not fix the order of these rows. Rearrange them if a fix returns another.")
		}
		if !anyOrder || !countTells {
			assert("- match: {datarows: %s}", yamlValue(tableOf(rows)))
		}
	}
	for _, bound := range c.pushes {
		step.Pushes = append(step.Pushes, bound.pattern())
	}
	return step, nil
}

// yamlValue keeps a whole double apart from an integer, as the runner does.
func yamlValue(v model.Value) string {
	var items []string
	for _, item := range v.Items {
		items = append(items, yamlValue(item))
	}
	switch v.Kind {
	case model.String:
		return yamlText(v.Text)
	case model.List, model.Bag:
		return "[" + strings.Join(items, ", ") + "]"
	case model.Map:
		var entries []string
		for pair := range slices.Chunk(items, 2) {
			entries = append(entries, strings.Join(pair, ": "))
		}
		return "{" + strings.Join(entries, ", ") + "}"
	default:
		text, _ := v.MarshalYAML() // it cannot fail
		return string(text)
	}
}

// pattern is a Java regular expression, which the runner reads with its white space ignored.
func (b pushBound) pattern() string {
	token := `\b` + regexp.QuoteMeta(b.Token) + "->"
	if b.Most != nil {
		return yamlText(fmt.Sprintf(`/(?s)\A(?!(.*?%s){%d})/`, token, *b.Most+1))
	}
	return yamlText(fmt.Sprintf(`/(?s)(%s.*?){%d}/`, token, b.Least))
}
