package tinkerpop

// Text is the script as it is sent. It needs the binding nonce, and returns a list that starts with that.
func (s Script) Text() string { return s.text }
