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
	for at := range len(tokens) - 1 {
		if at == 0 || tokens[at-1].is("|") || tokens[at-1].is("[") {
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

var explainWords = []string{"explain", "simple", "standard", "cost", "extended"}

func (r *renderer) command(at, end int) {
	for at+1 < end && slices.ContainsFunc(explainWords, r.tokens[at].is) {
		at++
	}
	name := commandName(r.tokens[at:end], false)
	switch {
	case r.startsSearch(at) && sourceAt(r.tokens[at:end]) >= 0:
		r.sources(at, end)
	case name == "lookup" || name == "graphlookup" || name == "describe":
		r.names(at+1, end, name != "lookup")
	case name == "union":
		r.union(at+1, end)
	case name == "join":
		r.join(at, end)
	}
}

// startsSearch reports whether the command at a position is the first of a query or of a subsearch.
func (r *renderer) startsSearch(at int) bool {
	before := r.tokens[:at]
	if !slices.ContainsFunc(before, func(t token) bool { return !t.is("|") && !slices.ContainsFunc(explainWords, t.is) }) {
		return true
	}
	if !before[at-1].is("[") {
		return false
	}
	// The brackets of these hold commands without a source.
	for _, t := range slices.Backward(before[:at-1]) {
		if t.is("appendpipe") || t.is("appendcol") || t.is("foreach") {
			return false
		}
		if t.is("|") || t.is("[") || t.is("]") {
			break
		}
	}
	return true
}

// sources maps every `source =` of a search, since any of them may be the one that names the index.
func (r *renderer) sources(at, end int) {
	for ; at+2 < end; at++ {
		if r.tokens[at].is("[") {
			at = r.closing(at)
		}
		if sourceAt(r.tokens[at:at+2]) != 0 {
			continue
		}
		first := at + 2
		if r.tokens[first].is("[") && sourceAt(r.tokens[first+1:r.closing(first)]) < 0 {
			for i := first; i < r.closing(first); i++ {
				if r.tokens[i].is("[") || r.tokens[i].is(",") {
					r.names(i+1, end, false)
				}
			}
		}
		last := r.names(first, end, true)
		// A name that qualifies a field must live on as an alias.
		if e, one := r.edits[first]; one && e.end == last && !r.tokens[last].is("as") && r.qualifies(first) {
			r.edits[first] = edit{e.end, e.text + " as " + r.tokens[first].text}
		}
	}
}

// closing returns the position of the bracket that closes the one at a position.
func (r *renderer) closing(at int) int {
	for at = commandEnd(r.tokens, at+1); r.tokens[at].is("|"); {
		at = commandEnd(r.tokens, at+1)
	}
	return at
}

var unspelled = strings.NewReplacer("`", "", " ", "")

// names maps the index name at a position, or a list of them, and returns their end.
func (r *renderer) names(at, end int, list bool) int {
	for at < end {
		after := indexNameEnd(r.tokens, at)
		if after == at {
			break
		}
		// The server reads a dotted name across spaces too.
		for after+1 < end && (r.tokens[after].is(".") || r.tokens[after-1].is(".") || r.tokens[after-1].is(":")) && indexNameEnd(r.tokens, after) > after {
			after = indexNameEnd(r.tokens, after)
		}
		var names []string
		for logical := range strings.SplitSeq(unspelled.Replace(r.text[r.tokens[at].start:r.tokens[after-1].end()]), ",") {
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
