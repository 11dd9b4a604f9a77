package ppl

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var binOptions = []string{"span", "bins", "minspan", "aligntime", "start", "end"}

var binCommand = declaration{
	names: []string{"bin"}, since: "3.3", weight: 2,
	parse: func(p *parser, c *command) {
		p.next()
		name := p.name()
		p.options(c, binOptions...)
		c.terms = []term{{expr: ref(name), as: p.alias()}}
	},
	print: func(w *printer, c *command) {
		w.write("bin ", quoteName(c.terms[0].name))
		w.options(c, binOptions...)
		w.alias(c.terms[0].as)
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1)
		b.trait("bin", "computed")
		v := b.field(c.terms[0], &in, scalar.Number|scalar.Stamp)
		x := b.extend(in)
		if v.typ == index.Timestamp {
			v = b.timeBin(c, v)
		} else {
			v = b.numberBin(c, v, &in)
		}
		x.assign(cmp.Or(c.terms[0].as, c.terms[0].name), v)
		return x.done()
	},
	draw: func(g *generator, c *command) {
		f := g.field(scalar.Number | scalar.Stamp)
		if c.terms = refTerms([]field{f}); g.Chance(0.4) || strings.Contains(f.name, ".") {
			c.terms[0].as = g.newName()
		}
		switch roll := g.IntN(10); {
		case f.typ == index.Timestamp:
			c.set("span", oneOf(g, "1d", "1h", "30m", "12h", "7d", "10s", "1mon"))
		case roll == 0:
			c.setNumber(oneOf(g, "bins", "minspan"), g.Between(2, 10))
		case roll == 1:
			c.set("span", "log10")
		default:
			c.set("span", g.width(f))
		}
	},
}

func (b *binder) timeBin(c *command, v typed) typed {
	// Counting bins of a timestamp needs pushdown, and only works as a group key.
	require(c.has("span") && !c.has("aligntime"))
	start := b.span(v, c.text("span", ""))
	if _, unit := spanWidth(c.text("span", "")); unit == "month" {
		start = mapped(v, index.Unknown, func(model.Value) model.Value { return scalar.Unknown })
	} else {
		require(unit != "week" && unit != "quarter" && unit != "year")
	}
	return start
}

// numberBin labels a bucket with its bounds. The manual only fixes how whole bounds are written.
func (b *binder) numberBin(c *command, v typed, in *scope) typed {
	span := c.text("span", "")
	require(!c.has("aligntime") && c.number("bins", 2) >= 2 && (span == "" || strings.Contains(span, "log") || strings.Trim(span, "0123456789.") == ""))
	width, err := strconv.ParseInt(span, 10, 32)
	require(err != nil || width > 0)
	b.step.overflows = b.step.overflows || v.largest > 1<<30
	label := mapped(v, index.String, func(value model.Value) model.Value {
		if err != nil {
			return scalar.Unknown
		}
		low := scalar.FloorTo(value, model.IntOf(width))
		if scalar.IsOpen(low) || math.Abs(low.Number()) >= 1e7 {
			return scalar.Unknown
		}
		from := int64(low.Number())
		return model.StringOf(strconv.FormatInt(from, 10) + "-" + strconv.FormatInt(from+width, 10))
	})
	if strings.Contains(span, "log") { // the manual does not say what a null is labelled here
		label.eval = constant(scalar.Unknown, "").eval
	}
	if span == "" {
		// The width then comes from the range of all the rows.
		b.trait("window")
		label.loose = cmp.Or(label.loose, in.unfixed)
		label.eval = constant(scalar.Unknown, "").eval
	}
	return label
}
