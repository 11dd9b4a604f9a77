package ppl

import (
	"slices"
	"strings"
)

// Render returns the query with each index that it names replaced by the name that physical gives.
// It works on tokens, so that a query beyond the model reads no other index either.
func (q *Query) Render(physical func(logical string) string) string {
	tokens, _ := lex(q.text) // it was parsed or printed
	r := renderer{text: q.text, tokens: tokens, physical: physical, edits: map[int]edit{}}
	for at, t := range tokens[:len(tokens)-1] {
		if at == 0 || tokens[at-1].is("|") || tokens[at-1].is("[") {
			if t.is("explain") {
				at++
			}
			if end := commandEnd(tokens, at); at < end {
				r.command(at, end)
			}
		}
	}
	var out strings.Builder
	done := 0
	for at, t := range tokens {
		if e, ok := r.edits[at]; ok && t.start >= done {
			out.WriteString(q.text[done:t.start] + e.text)
			done = tokens[e.end-1].end()
		}
	}
	return out.String() + q.text[done:]
}

type renderer struct {
	text     string
	tokens   []token
	physical func(string) string
	edits    map[int]edit // by first token
}

type edit struct {
	end  int
	text string
}

func (r *renderer) command(at, end int) {
	if slices.ContainsFunc([]string{"simple", "standard", "cost", "extended"}, r.tokens[at].is) && at+1 < end {
		at++
	}
	name := commandName(r.tokens[at:end], false)
	starts := at < 3 || r.tokens[at-1].is("[") || r.tokens[at-1].is("|") && r.tokens[at-2].is("[")
	source := sourceAt(r.tokens[at:end])
	switch {
	case name == "lookup" || name == "graphlookup" || name == "describe":
		r.names(at+1, end, name != "lookup")
	case name == "union":
		r.union(at+1, end)
	case name == "join":
		r.join(at, end)
	case starts && source >= 0 && (builtIn[name] == nil || name == "search"):
		first := at + source + 2
		last := r.names(first, end, true)
		// A name that qualifies a field must live on as an alias.
		if e, one := r.edits[first]; one && e.end == last && !r.tokens[last].is("as") && r.qualifies(first) {
			r.edits[first] = edit{e.end, e.text + " as " + r.tokens[first].text}
		}
	}
}

// names maps the index name at a position, or a list of them, and returns their end.
func (r *renderer) names(at, end int, list bool) int {
	for at < end {
		after := indexNameEnd(r.tokens, at)
		if after == at {
			break
		}
		var names []string
		for logical := range strings.SplitSeq(strings.ReplaceAll(r.text[r.tokens[at].start:r.tokens[after-1].end()], "`", ""), ",") {
			names = append(names, r.physical(logical))
		}
		r.edits[at] = edit{after, quoteName(strings.Join(names, ","))}
		if at = after; !list || !r.tokens[at].is(",") {
			break
		}
		at++
	}
	return at
}

func (r *renderer) qualifies(name int) bool {
	for i, t := range r.tokens[:len(r.tokens)-1] {
		if i != name && unquote(t.text) == unquote(r.tokens[name].text) && r.tokens[i+1].is(".") {
			return true
		}
	}
	return false
}

func (r *renderer) union(at, end int) {
	for depth := 0; at < end; at++ {
		switch t := r.tokens[at]; {
		case t.is("["):
			depth++
		case t.is("]"):
			depth--
		case t.is("maxout") && r.tokens[at+1].is("="):
			at += 2
		case depth == 0 && t.isName():
			at = r.names(at, end, false) - 1
		}
	}
}

// join maps the right side, and gives it an alias, since clashing columns are named after it.
func (r *renderer) join(start, end int) {
	aliased := end-start > 2 && r.tokens[end-2].is("as")
	if aliased {
		end -= 2
	}
	conditional := false
	first := end - 1 // of the right side
	for at, depth := start, 0; at < end; at++ {
		switch t := r.tokens[at]; {
		case t.is("["):
			if depth++; depth == 1 {
				first = at
			}
		case t.is("]"):
			depth--
		case depth == 0:
			conditional = conditional || t.is("on") || t.is("where")
			aliased = aliased || t.is("right") && r.tokens[at+1].is("=")
		}
	}
	logical := ""
	if r.tokens[end-1].is("]") {
		if source := sourceAt(r.tokens[first+1 : end]); source >= 0 && r.tokens[first+source+3].isName() && !r.tokens[first+source+4].is("as") {
			logical = r.tokens[first+source+3].text
		}
		first = end - 1
		r.edits[first] = edit{end, "]"}
	} else {
		for first = end - 1; first > start+1 && indexNameEnd(r.tokens, first-1) == end; {
			first--
		}
		for first > start+2 && conditional && r.tokens[first-1].is(",") {
			first -= 2
		}
		r.names(first, end, true)
		logical = r.tokens[first].text
	}
	if e := r.edits[first]; conditional && !aliased && logical != "" && e.end == end {
		r.edits[first] = edit{end, e.text + " as " + logical}
	}
}
