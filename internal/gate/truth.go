package gate

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/model"
)

const (
	// A built-in declaration also has the project's tests behind it. A user's may have several forms.
	builtInSamples = 2
	userSamples    = 32
	// spareDraws allows for samples that are spoilt by some other command.
	spareDraws = 30
)

// checkTruth generates from each declaration, and parses the result through the rule that it claims.
// The seed is fixed, so that the gate gives one verdict for one grammar and manifest.
func (c *checker) checkTruth() {
	seen := map[*command]int{}
	for i, cmd := range c.commands {
		if len(cmd.declarations) > 0 && cmd.skip() == "" {
			c.verify(cmd, model.NewDraw(1, uint64(i), nil), seen)
		}
	}
}

func (c *checker) verify(cmd *command, draw *model.Draw, seen map[*command]int) {
	want, stray := builtInSamples, ""
	if cmd.declarations[0].User {
		want, seen[cmd] = userSamples, 0
	}
	for try := 0; seen[cmd] < want && try < want+spareDraws && !c.faulted(cmd.rule); try++ {
		decl := cmd.declarations[try%len(cmd.declarations)]
		text, later := c.sample(decl, draw)
		if later && !decl.User {
			c.report.Skips = append(c.report.Skips, Skip{Rule: cmd.rule, Reason: "is generated only for releases after " + string(c.target.Dialect)})
			return
		}
		if c.extension(text, c.target.Dialect) {
			continue
		}
		switch sentence, err := c.parser.Parse(text); {
		case text == "":
			c.problem(cmd.rule, "", "cannot be generated%s: no query fits its template, types and requirements", c.place(cmd))
		case err != nil:
			c.blame(cmd, text, err)
		case !cmd.in(sentence) && decl.User:
			c.strayed(cmd, text)
		default:
			stray = text
			c.count(sentence, seen)
		}
	}
	if seen[cmd] == 0 && stray != "" {
		c.strayed(cmd, stray)
	} else if seen[cmd] == 0 {
		c.problem(cmd.rule, "", "could not be checked: no query that has it parses")
	}
}

// sample draws in the grammar's own release or, failing that, in the first later one that generates the command.
func (c *checker) sample(decl model.Declaration, draw *model.Draw) (text string, later bool) {
	target := c.target
	own := slices.IndexFunc(c.releases, func(r release) bool { return r.version == target.Dialect })
	for _, r := range c.releases[own:] {
		target.Dialect = r.version
		if text := decl.Sample(draw, target); text != "" {
			return text, r.version != c.target.Dialect
		}
	}
	return "", false
}

// count credits every command in the sentence, which saves most of the draws for common ones.
func (c *checker) count(sentence *grammar.Sentence, seen map[*command]int) {
	c.report.Samples++
	for _, cmd := range c.commands {
		if cmd.in(sentence) {
			seen[cmd]++
		}
	}
}

func (c *checker) faulted(rule string) bool {
	return slices.ContainsFunc(c.report.Problems, func(p Problem) bool { return p.Rule == rule })
}

func (c *checker) place(cmd *command) string {
	if own := c.user[cmd.rule]; own != nil {
		return where(own)
	}
	return ""
}

func (c *checker) strayed(cmd *command, text string) {
	c.problem(cmd.rule, c.suggest(cmd), "is not what its declaration%s gives: this parses, but not through it\n%s", c.place(cmd), text)
}

// blame reports a sample that does not parse. It holds other commands too, and the one at fault is the
// last that begins before the error. If the grammar no longer has that one, checkNames has the say.
func (c *checker) blame(sampled *command, text string, err error) {
	culprit := sampled
	if syntax, ok := errors.AsType[*grammar.SyntaxError](err); ok {
		offset := len(string([]rune(text)[:syntax.Offset]))
		for _, at := range c.keyword.FindAllStringSubmatchIndex(text, -1) {
			if at[2] > offset {
				break
			}
			if cmd, declared := c.spelt(text[at[4]:at[5]], sampled); declared {
				culprit = cmd
			}
		}
	}
	if culprit != nil {
		c.problem(culprit.rule, c.suggest(culprit), "is not written as its declaration%s says: %v in\n%s", c.place(culprit), err, text)
	}
}

// spelt finds the command whose declaration begins with a word. It is nil if the grammar lacks it.
func (c *checker) spelt(word string, preferred *command) (cmd *command, declared bool) {
	begins := func(decl model.Declaration) bool {
		if own := c.user[decl.Rule]; own != nil && own.Forms != nil {
			rest, ok := strings.CutPrefix(own.Forms[0].Template.String(), word)
			return ok && strings.IndexFunc(rest, unicode.IsLetter) != 0
		}
		return decl.Skip == "" && strings.EqualFold(decl.Name, word)
	}
	for _, cmd := range slices.Concat([]*command{preferred}, c.commands) {
		if slices.ContainsFunc(cmd.declarations, begins) {
			return cmd, true
		}
	}
	return nil, slices.ContainsFunc(c.all, begins)
}
