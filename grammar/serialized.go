package grammar

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar/internal/atn"
	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// serialized is a grammar that ANTLR has compiled, under the keys of the _grammar endpoint.
type serialized struct {
	LexerATN    []int    `json:"lexerSerializedATN"`
	ParserATN   []int    `json:"parserSerializedATN"`
	LexerRules  []string `json:"lexerRuleNames"`
	ParserRules []string `json:"parserRuleNames"`
	Literals    []string `json:"literalNames"`
	Names       []string `json:"symbolicNames"`
	Start       int      `json:"startRuleIndex"`
}

// BundlePath is where OpenSearch serves its PPL grammar, from version 3.6.
const BundlePath = "/_plugins/_ppl/_grammar"

// FromBundle reads the answer to a GET of BundlePath. name is what errors call it.
func FromBundle(name string, data []byte) (*Grammar, error) {
	if len(data) > MaxFileSize {
		return nil, errTooLarge(name)
	}
	var s serialized
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, fmt.Errorf("%s: not a grammar bundle: %w", name, err)
	}
	if s.Start < 0 || s.Start >= len(s.ParserRules) {
		return nil, fmt.Errorf("%s: not a grammar bundle: it has no start rule", name)
	}
	return s.decode("OpenSearchPPLParser", name, name)
}

func (s *serialized) decode(name, lexerFile, parserFile string) (*Grammar, error) {
	g := &syntax.Grammar{Name: name, Tokens: make([]syntax.Token, max(len(s.Names), len(s.Literals)))}
	for i, name := range s.Names {
		g.Tokens[i].Name = name
	}
	unquote := strings.NewReplacer(`\\`, `\`, `\'`, `'`)
	for i, literal := range s.Literals {
		g.Tokens[i].Literal = unquote.Replace(strings.TrimSuffix(strings.TrimPrefix(literal, "'"), "'"))
	}
	var err error
	if g.Lexer, err = atn.Decode(lexerFile, s.LexerATN, true, s.LexerRules, len(g.Tokens)); err != nil {
		return nil, err
	}
	if g.Parser, err = atn.Decode(parserFile, s.ParserATN, false, s.ParserRules, len(g.Tokens)); err != nil {
		return nil, err
	}
	return build(g, s.Start)
}

func isParserInterp(file string) bool {
	return strings.HasSuffix(file, ".interp") && !strings.HasSuffix(file, "Lexer.interp")
}

// loadInterp reads X.interp or XParser.interp, and XLexer.interp beside it.
func loadInterp(file string, read func(string) ([]byte, error)) (*Grammar, error) {
	if !isParserInterp(file) {
		return nil, fmt.Errorf("%s: this is only a lexer; name the parser's file or the folder", file)
	}
	stem := strings.TrimSuffix(file, ".interp")
	lexerFile := strings.TrimSuffix(stem, "Parser") + "Lexer.interp"
	parser, parserATN, err := readInterp(file, read)
	if err != nil {
		return nil, err
	}
	lexer, lexerATN, err := readInterp(lexerFile, read)
	if err != nil {
		return nil, err
	}
	s := serialized{
		LexerATN: lexerATN, LexerRules: lexer["rule names:"],
		ParserATN: parserATN, ParserRules: parser["rule names:"],
		Literals: parser["token literal names:"], Names: parser["token symbolic names:"],
		Start: -1,
	}
	return s.decode(filepath.Base(strings.ReplaceAll(stem, "!", "/")), lexerFile, file)
}

// readInterp returns the lines under each heading, and the ATN.
func readInterp(file string, read func(string) ([]byte, error)) (sections map[string][]string, machine []int, err error) {
	data, err := read(file)
	if err != nil {
		return nil, nil, err
	}
	sections = map[string][]string{}
	heading := ""
	for line := range strings.Lines(string(data)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || heading == "":
			heading = line
		case line == "null":
			sections[heading] = append(sections[heading], "")
		default:
			sections[heading] = append(sections[heading], line)
		}
	}
	if json.Unmarshal([]byte(strings.Join(sections["atn:"], "")), &machine) != nil || len(sections["rule names:"]) == 0 {
		return nil, nil, fmt.Errorf("%s: not an .interp file: it needs rule names and an ATN", file)
	}
	return sections, machine, nil
}
