package report

import (
	"encoding/xml"
	"io"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Time     float64     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Time    float64    `xml:"time,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
	Out     string     `xml:"system-out,omitempty"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// writeJUnit has one test for the run itself, a failed one for each new finding, and a skipped one for each other.
func writeJUnit(w io.Writer, s *sweep.Summary) error {
	fresh, aside, known := findingsOf(s)
	class := "fuzzgen." + quote.Line(s.Target)
	run := junitCase{Name: "sweep", Class: class, Time: s.Seconds, Out: totals(s)}
	suite := junitSuite{Name: class, Tests: 1 + len(s.Findings), Failures: len(fresh), Skipped: len(aside) + len(known), Time: s.Seconds}
	if why := problem(s); why != "" {
		run.Error, suite.Errors = &junitNote{Message: quote.Line(why)}, 1
	}
	suite.Cases = append(suite.Cases, run)
	for _, f := range slices.Concat(fresh, aside, known) {
		test := junitCase{Name: quote.Line(f.ID), Class: class}
		switch {
		case f.Known:
			test.Skipped = &junitNote{Message: "known bug: " + quote.Line(f.Name())}
		case !f.IsNew():
			test.Skipped, test.Out = &junitNote{Message: strings.ToLower(f.Mark)}, f.Text()
		default:
			test.Failure = &junitNote{Message: clip(quote.Line(f.Message)), Text: f.Text()}
		}
		suite.Cases = append(suite.Cases, test)
	}
	text, err := xml.MarshalIndent(suite, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	}
	return err
}
