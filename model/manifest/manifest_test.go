package manifest_test

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fuzzgen/fuzzgen/model/manifest"
)

const sample = `commands:
  frobnicateCommand: {template: "frobnicate {field:number}", fields: keep, order: keep, pushes: []}
  kmeansCommand: {skip: needs the ML Commons plugin}
  uniqCommand: {same_as: dedupCommand}
  topCommand:
    since: 3.10
    fields: {only: [$k], add: {count: long}}
    refusals: [{message: cannot group by a struct, reason: documented}]
    forms:
      - template: "top {int} {k=fields}"
        result: count
        fields: {only: [], add: {$k: $k}}
      - template: "top usenull=false 99 {k=field}"
        pushes:
          - {may: FILTER}
          - token: RARE_TOP
            when: {types: {$k: [keyword]}, indexed: [$k], not: {after: [headCommand]}}
`

func TestParse(t *testing.T) {
	m, err := manifest.Parse("m.yaml", []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	frob, top := m.Commands["frobnicateCommand"], m.Commands["topCommand"].Forms
	if f := frob.Forms[0]; frob.Line != 2 || !f.Fields.Known || f.Order != manifest.OrderKeep || f.Pushes == nil {
		t.Errorf("frobnicate = %+v, %+v", frob, f)
	}
	if top[0].Result != manifest.ResultCount || top[0].Pushes != nil || top[0].Fields.Only == nil {
		t.Errorf("first form = %+v", top[0])
	}
	if f := top[1]; f.Result != manifest.ResultFixed || f.Since != "3.10" || f.Fields.Add[0].Name != "count" || len(f.Refusals) != 1 {
		t.Errorf("second form does not have the shared keys alone: %+v", f)
	}
	for _, c := range []struct {
		field   string
		earlier []string
		want    []string
	}{
		{"keyword", nil, []string{"RARE_TOP"}},
		{"text", nil, nil},
		{"keyword", []string{"headCommand", "whereCommand"}, nil},
	} {
		must, may, _ := top[1].Pushed(manifest.Situation{
			Args: manifest.Args{"k": c.field}, Earlier: c.earlier,
			HasType: func(field, typ string) bool { return field == typ },
			Indexed: func(string) bool { return true },
		})
		if !slices.Equal(must, c.want) || !slices.Equal(may, []string{"FILTER"}) {
			t.Errorf("%+v pushes %v and may push %v", c, must, may)
		}
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	for body, want := range map[string]string{
		`{skip: ""}`:                          "needs a reason",
		`{skip: x, template: a}`:              "no other key",
		``:                                    "needs a template",
		strings.Repeat("[", 100_000):          "nested too deeply",
		`{order: keep}`:                       "needs a template",
		`{templat: a}`:                        "templat",
		`{template: "a {feild}"}`:             "not a placeholder",
		`{template: "a {field"}`:              "unmatched brace",
		`{template: "a {$x}"}`:                "earlier placeholder",
		`{template: "a {int:5..1}"}`:          "range",
		`{template: a, order: sorted}`:        "want one of",
		`{template: a, fields: same}`:         "want keep",
		`{template: a, fields: {drop: [$x]}}`: "$x",
		`{template: a, since: soon}`:          "not a version",
		`{forms: [{template: a, oder: x}]}`:   "oder",
		`{template: a, refusals: [{message: Exception, reason: r}]}`: "at least",
	} {
		_, err := manifest.Parse("m.yaml", []byte("commands:\n  c: "+body+"\n"))
		if err == nil || !strings.HasPrefix(err.Error(), "m.yaml:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want line 2 and %q", body, err, want)
		}
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	utf16 := []byte{0xff, 0xfe}
	for _, r := range strings.ReplaceAll(sample, "\n", "\r\n") {
		utf16 = append(utf16, byte(r), 0)
	}
	for _, text := range []string{"\ufeff" + sample, string(utf16)} {
		name := filepath.Join(t.TempDir(), "m.yaml")
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if m, err := manifest.Load(name); err != nil || len(m.Commands) != 4 || m.Commands["kmeansCommand"].Line != 3 {
			t.Errorf("%.20q gives %+v, %v", text, m, err)
		}
	}
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		template, text string
		want           manifest.Args
	}{
		{"top {int} {fields} by {field}", "top  3 a ,b by c", manifest.Args{"int": "3", "fields": "a ,b", "field": "c"}},
		{"top {int} {field}", "top 9 a", nil},
		{"top {field}", "topa", nil},
		{"x {field} {field}", "x ab cd", manifest.Args{"field": "ab", "field2": "cd"}},
		{"x {k=field} | fields {$k}", "x a|fields a", manifest.Args{"k": "a"}},
		{"x {k=field} | fields {$k}", "x a | fields b", nil},
		{"x {field}{choice:| desc}", "x a desc", manifest.Args{"field": "a", "choice": " desc"}},
		{"x {predicate}", "x a = '|' | head", nil},
		{"has({field}, {value})", `has('a', 'x\', )')`, manifest.Args{"field": "'a'", "value": `'x\', )'`}},
		{"span={int}d {{}}", "span=2d {}", manifest.Args{"int": "2"}},
		{"x ' '", "x ''", nil},
	} {
		template, err := manifest.ParseTemplate(c.template)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := template.Match(c.text, nil)
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%q against %q:\n%s", c.text, c.template, diff)
		}
	}
}

// An expansion is matched again, whatever the placeholders hold.
func TestFillExpandMatch(t *testing.T) {
	template, err := manifest.ParseTemplate("bin {k=field} span={int:-2..9}{choice:| desc} keep={bool} | fields {$k}")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		args, _ := template.Fill(random.IntN, func(*manifest.Placeholder, manifest.Args) (string, bool) { return "`a b`", true })
		if got, _ := template.Match(template.Expand(args), nil); !maps.Equal(got, args) {
			t.Fatalf("%s gave %v, not %v", template.Expand(args), got, args)
		}
	}
}

func TestVersion(t *testing.T) {
	for version, want := range map[string]bool{"3.4.9": false, "3.5": true, "3.10": true, "": true} {
		if got := manifest.Version("3.5.0").Reached(version); got != want {
			t.Errorf("Reached(%q) = %v", version, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := manifest.Parse("m.yaml", data)
		if err != nil {
			return
		}
		for _, d := range m.Commands {
			if d.Skip == "" && d.SameAs == "" && len(d.Forms) == 0 {
				t.Errorf("%s declares nothing", d.Name)
			}
		}
	})
}
