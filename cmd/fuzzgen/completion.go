package main

import "fmt"

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (*completionCmd) Help() string {
	return `Examples, for the shell's start-up file:

	eval "$(fuzzgen completion bash)"
	fuzzgen completion fish | source`
}

// Each has the shell ask fuzzgen, with the line in COMP_LINE, and offer files where fuzzgen offers nothing.
var completions = map[string]string{
	"bash": "complete -o default -C fuzzgen fuzzgen",
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -o default -C fuzzgen fuzzgen",
	"fish": `complete -c fuzzgen -a '(set -l line (commandline -cp); env COMP_LINE="$line" fuzzgen)'`,
}

func (c *completionCmd) Run() error {
	_, err := fmt.Println(completions[c.Shell])
	return err
}
