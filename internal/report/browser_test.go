package report

import (
	"encoding/json"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fuzzgen/fuzzgen/internal/quote"
)

// inspector puts the page in a wide frame and in a narrow one, and writes down what the browser made of it.
const inspector = `<meta charset="utf-8"><iframe src="report.html" width="1280"></iframe><iframe src="report.html" width="400"></iframe>
<pre id="seen"></pre><script>
onload = () => {
  const [wide, narrow] = [0, 1].map(i => frames[i].document)
  const sideBySide = page => {
    const [left, right] = ['.expected', '.actual'].map(side => page.querySelector(side).getBoundingClientRect())
    return left.top == right.top && left.right <= right.left
  }
  const colour = (selector) => getComputedStyle(wide.querySelector(selector)).backgroundColor
  seen.textContent = JSON.stringify({
    Foreign: wide.querySelectorAll('script, #injected, [src], link').length,
    Message: wide.querySelector('.message').textContent,
    Sections: [...wide.querySelectorAll('section')].map(section => section.id),
    SideBySide: [wide, narrow].map(sideBySide),
    Overflows: wide.documentElement.scrollWidth > wide.documentElement.clientWidth,
    Plans: wide.querySelectorAll('article .sides pre').length,
    Dots: wide.querySelectorAll('#timeline circle').length,
    Shades: new Set(['#pairs .s1', '#pairs .s6', '#pairs th ~ td:not([class])'].map(colour)).size,
  })
}
</script>`

func TestPageInABrowser(t *testing.T) {
	chromium, err := exec.LookPath("chromium")
	if err != nil || testing.Short() {
		t.Skip("needs chromium, and no -short")
	}
	pages := map[string]string{"/": inspector, "/report.html": written(t, writePage, hostileSample(t))}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if pages[r.URL.Path] == "" && r.URL.Path != "/favicon.ico" {
			t.Error("the page asks for", r.URL)
		}
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, pages[r.URL.Path])
	}))
	defer server.Close()
	dom, err := exec.CommandContext(t.Context(), chromium, "--headless", "--no-sandbox", "--disable-gpu", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--user-data-dir="+t.TempDir(), "--dump-dom", server.URL).Output()
	must(t, err)

	type seen struct {
		Foreign, Plans, Dots, Shades int
		Message                      string
		Sections                     []string
		SideBySide                   []bool
		Overflows                    bool
	}
	found := regexp.MustCompile(`<pre id="seen">(.+)</pre>`).FindSubmatch(dom)
	if found == nil {
		t.Fatalf("the page lacks a part:\n%s", dom)
	}
	var got seen
	must(t, json.Unmarshal([]byte(html.UnescapeString(string(found[1]))), &got))
	want := seen{
		Plans: 2, Dots: 2, Shades: 3, Message: quote.Line(hostile), SideBySide: []bool{true, false},
		Sections: []string{"timeline", "new", "known", "oracles", "pairs", "types", "grammar"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
