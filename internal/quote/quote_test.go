package quote

import (
	"os/exec"
	"testing"
)

func TestQuoting(t *testing.T) {
	for _, test := range [][2]string{
		{Line("a\x1b[2J\r\n\u202eé\\"), `a\x1b[2J\r\n\u202eé\`},
		{Lines("a\tb\nc\n"), "a\\tb\nc"},
		{Span("plain"), "`plain`"},
		{Span("`a`` b\n"), "``` `a`` b\\n ```"},
		{Block("sh", "```\nx\n"), "````sh\n```\nx\n````\n"},
		{Shell("out/a-1.yaml"), "out/a-1.yaml"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestShellReadsItsWordBack(t *testing.T) {
	for _, word := range []string{"", "a b", `it's "so"`, "$HOME `id` $(id)", "a\nb\\", "é*~!#"} {
		out, err := exec.CommandContext(t.Context(), "sh", "-c", "printf '<%s>' "+Shell(word)).Output()
		if err != nil || string(out) != "<"+word+">" {
			t.Errorf("%q came back as %q (%v)", word, out, err)
		}
	}
}
