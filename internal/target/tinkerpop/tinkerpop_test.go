package tinkerpop

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

func TestNormalise(t *testing.T) {
	for want, messages := range map[string][]string{
		"Can't compare between _": {"Can't compare between 5(Integer) and abc(String)", "Can't compare between x(String) and 1.5(Double)"},
		"a scan in the store fails with HugeElement graph can't be null": {"INTERNAL: an exception occurred while scanning data:HugeElement graph can't be null,java.lang.IllegalArgumentException: 'x'"},
		"not a number":                       {`Character a is neither a decimal digit number, decimal point, nor "e" notation`, "Character ' is neither a decimal digit number"},
		"Undefined index label with id: _":   {"Undefined index label with id: '7'", "Undefined index label with id: 'it's'"},
		"Can't do index query with _":        {"Can't do index query with [LABEL == 1, 2 > a]", "Can't do index query with [3 == ] x]"},
		"Index _ out of bounds for length _": {"Index 3 out of bounds for length 2", "Index -1 out of bounds for length 0"},
	} {
		for _, message := range messages {
			if got := normalise(message); got != want {
				t.Errorf("%q becomes %q, want %q", message, got, want)
			}
		}
	}
}

func TestFailure(t *testing.T) {
	dialect := Dialect{Package: "org.db.", Refusals: []Refusal{Refuse("NoIndex", "No index", "no index")}}
	refusal := Exception{Class: "org.db.NoIndex", Message: "No index on 'a'"}
	crash := Exception{Class: "java.lang.NullPointerException", Frames: []string{"java.util.Map.of", "org.db.util.E.check", "org.db.Scan.lambda$next$12"}}

	if f := dialect.Failure([]Exception{refusal}); f.Refusal != "no index" {
		t.Errorf("a refusal becomes %+v", f)
	}
	if f := dialect.Failure([]Exception{refusal, crash}); f.Refusal != "" || f.Signature() != "NullPointerException at Scan.next" {
		t.Errorf("a crash inside a refusal becomes %+v", f)
	}
	if f := dialect.Failure([]Exception{{Class: refusal.Class, Message: "Broken: No index"}}); f.Refusal != "" {
		t.Errorf("another message of the same class becomes %+v", f)
	}
	if err := infrastructure([]Exception{crash, {Class: "java.net.ConnectException"}}); !errors.Is(err, httpapi.ErrUnavailable) {
		t.Errorf("lost storage becomes %v", err)
	}
}

func TestDecodeRefusesPartOfAnAnswer(t *testing.T) {
	whole := strings.Fields("[ i9007199254740993 { sa < i2 i1 ] ] ]")
	answers, err := decode(whole, &IDs{})
	if err != nil || answers[0].value.String() != `[9007199254740993, {"a": [1, 2]}]` {
		t.Fatalf("got %v, %v", answers, err)
	}
	for n := 1; n < len(whole); n++ {
		if _, err := decode(whole[:n], &IDs{}); err == nil {
			t.Errorf("%q decodes", whole[:n])
		}
	}
}

func TestADenialIsNoFinding(t *testing.T) {
	forbidden := &httpapi.StatusError{Status: http.StatusForbidden, Body: []byte(`{"message": "Permission denied"}`)}
	for _, err := range []error{httpScriptError(forbidden), Infrastructure(Exception{Class: "java.lang.SecurityException"})} {
		if !errors.Is(err, httpapi.ErrDenied) {
			t.Error(err)
		}
	}
}
