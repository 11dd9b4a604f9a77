package grammar

// Simulate parses without the shortcut.
func (p *Parser) Simulate(text string) (*Sentence, error) {
	tokens, err := p.lexer.scan(text)
	if err != nil {
		return nil, err
	}
	return p.simulate(text, tokens)
}
