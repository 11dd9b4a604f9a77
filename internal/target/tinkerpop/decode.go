package tinkerpop

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// An answer is the agent's result for one job: a value, or what was thrown.
type answer struct {
	value  model.Value
	thrown []Exception // the outermost first
}

// A decoder reads the agent's tokens. Each starts with a tag, and "]" ends a container.
type decoder struct {
	tokens []string
	ids    *IDs
}

func decode(tokens []string, ids *IDs) ([]answer, error) {
	d := decoder{tokens, ids}
	var answers []answer
	for len(d.tokens) > 0 {
		failed := d.tokens[0] == "!"
		v, err := d.value()
		if err != nil {
			return nil, err
		}
		if !failed {
			answers = append(answers, answer{value: v})
			continue
		}
		var thrown []Exception
		for i := 0; i+2 < len(v.Items); i += 3 {
			thrown = append(thrown, Exception{v.Items[i].Text, v.Items[i+1].Text, strings.Fields(v.Items[i+2].Text)})
		}
		if thrown == nil {
			return nil, fmt.Errorf("a failure has no exception: %s", v)
		}
		answers = append(answers, answer{thrown: thrown})
	}
	return answers, nil
}

func (d *decoder) value() (model.Value, error) {
	if len(d.tokens) == 0 || d.tokens[0] == "" {
		return model.Value{}, fmt.Errorf("a value is cut short, %d tokens before the end", len(d.tokens))
	}
	tag, text := d.tokens[0][0], d.tokens[0][1:]
	d.tokens = d.tokens[1:]
	switch tag {
	case 'n':
		return model.Value{}, nil
	case 's':
		return d.ids.text(text), nil
	case 'v':
		return gremlin.VertexValue(d.ids.Logical(text)), nil
	case 'e':
		return gremlin.EdgeValue(d.ids.Logical(text)), nil
	case 'o': // an object of the engine's own, which is an id if anything
		return d.ids.value(text), nil
	case 'b':
		return model.BoolOf(text == "true"), nil
	case 'i':
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return model.IntOf(n), nil
		}
		fallthrough // a BigInteger
	case 'd':
		f, err := strconv.ParseFloat(text, 64)
		if f != 0 {
			err = nil // a BigDecimal beyond the range of a double is infinite
		}
		return model.FloatOf(f), err
	case 'f':
		f, err := strconv.ParseFloat(text, 32)
		return model.SingleOf(float32(f)), err
	case 't':
		millis, err := strconv.ParseInt(text, 10, 64)
		return gremlin.DateOf(time.UnixMilli(millis)), err
	default:
		return d.container(tag)
	}
}

func (d *decoder) container(tag byte) (model.Value, error) {
	var items []model.Value
	for len(d.tokens) == 0 || d.tokens[0] != "]" {
		item, err := d.value()
		if err != nil {
			return item, err
		}
		items = append(items, item)
	}
	d.tokens = d.tokens[1:]
	switch {
	case tag == '[', tag == '!':
		return model.ListOf(items...), nil
	case tag == '<':
		return gremlin.SetOf(items), nil
	case tag == '{' && len(items)%2 == 0:
		return model.MapOf(items...), nil
	case tag == 'p' && len(items) == 2:
		return gremlin.PropertyValue(items[0].Text, items[1]), nil
	}
	return model.Value{}, fmt.Errorf("unexpected tag %q with %d items", tag, len(items))
}
