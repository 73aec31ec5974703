package suite

import (
	"encoding/xml"
	"fmt"

	"github.com/thicket/thicket/saves"
)

type junitSuites struct {
	XMLName  xml.Name     `xml:"testsuites"`
	Tests    int          `xml:"tests,attr"`
	Failures int          `xml:"failures,attr"`
	Suites   []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Seconds  string      `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Details string `xml:",cdata"`
}

// JUnit returns the results as JUnit XML: a suite for each file, and a case for each expectation.
func JUnit(results []Result) ([]byte, error) {
	var all junitSuites
	for _, result := range results {
		path := saves.Printable(result.File.Path)
		suite := junitSuite{Name: path, Tests: len(result.Outcomes), Failures: result.Failed(), Seconds: fmt.Sprintf("%.3f", result.Took.Seconds())}
		for _, outcome := range result.Outcomes {
			test := junitCase{Name: fmt.Sprintf("at %s: %s", outcome.At.Text(), outcome.title()), Class: path, File: path, Line: outcome.Line}
			if !outcome.Passed() {
				test.Failure = &junitFailure{summary(outcome), describeFailure(result.File, outcome)}
			}
			suite.Cases = append(suite.Cases, test)
		}
		all.Tests, all.Failures, all.Suites = all.Tests+suite.Tests, all.Failures+suite.Failures, append(all.Suites, suite)
	}
	body, err := xml.MarshalIndent(all, "", "  ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, body), err
}
