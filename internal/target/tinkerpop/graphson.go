package tinkerpop

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// JSON is a value in GraphSON 3.
type JSON string

func typed(name string, value JSON) JSON {
	return `{"@type":"` + JSON(name) + `","@value":` + value + `}`
}

func array(items []JSON) JSON {
	var out strings.Builder
	out.WriteByte('[')
	for i, item := range items {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(string(item))
	}
	out.WriteByte(']')
	return JSON(out.String())
}

func list(items ...JSON) JSON { return typed("g:List", array(items)) }

// Text is a string.
func Text(s string) JSON {
	quoted, _ := json.Marshal(s) // a string cannot fail
	return JSON(quoted)
}

// Long is a 64-bit integer.
func Long(n int64) JSON { return typed("g:Int64", JSON(strconv.FormatInt(n, 10))) }

// Call is what a static method returns on the server: a value that GraphSON has no form for.
func Call(className, method string, args ...JSON) JSON {
	return typed("g:Map", array([]JSON{`"class"`, Text(className), `"method"`, Text(method), `"args"`, list(args...)}))
}

// invoke is like Call, for a method of the first argument.
func invoke(method string, args ...JSON) JSON {
	return typed("g:Map", array([]JSON{`"method"`, Text(method), `"args"`, list(args...)}))
}

// Bytes is a byte array, given in base64.
func Bytes(base64 string) JSON { return invoke("decodeBase64", Text(base64)) }

func instruction(name string, args ...JSON) JSON { return array(append([]JSON{Text(name)}, args...)) }

func bytecode(instructions ...JSON) JSON {
	if len(instructions) == 0 {
		return typed("g:Bytecode", "{}")
	}
	return typed("g:Bytecode", `{"step":`+array(instructions)+`}`)
}

// value encodes a property's value or a literal's.
func (d *Dialect) value(t gremlin.Type, v model.Value) JSON {
	if collection, item := t.Split(); collection != "" {
		items := make([]JSON, len(v.Items))
		for i := range items {
			items[i] = d.value(item, v.Items[i])
		}
		if collection == "set" {
			return invoke("toSet", list(items...))
		}
		return list(items...)
	}
	switch t {
	case gremlin.String:
		return Text(v.Text)
	case gremlin.Int:
		return typed("g:Int32", JSON(v.String()))
	case gremlin.Long:
		return Long(v.Int)
	case gremlin.Byte:
		return invoke("byteValue", Long(v.Int))
	case gremlin.Double:
		return double(v.Float)
	case gremlin.Float:
		return invoke("floatValue", double(v.Float)) // exact, and g:Float has no infinity
	case gremlin.Date:
		when, _ := time.Parse(gremlin.DateLayout, v.Text) // the value is canonical
		return typed("g:Date", JSON(strconv.FormatInt(when.UnixMilli(), 10)))
	case gremlin.UUID:
		return typed("g:UUID", Text(v.Text))
	case gremlin.Blob:
		return d.Blob(v.Text)
	default: // a boolean or null
		return JSON(v.String())
	}
}

func double(f float64) JSON {
	switch {
	case math.IsNaN(f):
		return typed("g:Double", `"NaN"`)
	case math.IsInf(f, 1):
		return typed("g:Double", `"Infinity"`)
	case math.IsInf(f, -1):
		return typed("g:Double", `"-Infinity"`)
	}
	return typed("g:Double", JSON(strconv.FormatFloat(f, 'e', -1, 64))) // with an exponent, so that -0 is not read as an integer
}
