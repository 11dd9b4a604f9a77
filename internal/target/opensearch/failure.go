package opensearch

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
)

// engineError is the error of the PPL endpoint, or of the REST layer around it.
type engineError struct {
	Type, Reason, Details string
}

func readError(body []byte) engineError {
	var envelope struct{ Error engineError }
	_ = json.Unmarshal(logical(body), &envelope) // any other shape leaves the type empty
	return envelope.Error
}

func errorType(err error) string {
	if answer, ok := errors.AsType[*httpapi.StatusError](err); ok {
		return readError(answer.Body).Type
	}
	return ""
}

// trouble matches what says more about the cluster's state than about the query.
var trouble = regexp.MustCompile(strings.Join([]string{
	`CircuitBreakingException`, `RejectedExecutionException`, `OutOfMemoryError`, `(?i)insufficient resources`,
	`NoShardAvailableActionException`, `missing shards`, `NodeClosedException`, `NodeNotConnectedException`, `NodeDisconnectedException`,
	`ClusterBlockException`, `ClusterManagerNotDiscoveredException`, `IllegalIndexShardStateException`, `ShardNotFoundException`,
	`IndexClosedException`, `UnavailableShardsException`, `ConnectTransportException`, `CorruptIndexException`,
	`No space left on device`, `Too many open files`, `(cpu|heap) usage exceeded`,
	`too many Point In Time contexts`, `Too many dynamic script compilations`,
}, "|"))

// Exceptions with which the plugin blames the query.
var rejections = regexp.MustCompile(`^(SyntaxCheck|SemanticCheck|ExpressionEvaluation|IllegalArgument|IndexNotFound|CalciteUnsupported|UnsupportedOperation)Exception$`)

// sortError returns the failure of a query, or an error if the query is not at fault.
func sortError(answer *httpapi.StatusError, s situation) (*model.Failure, error) {
	e := readError(answer.Body)
	detail := strings.TrimSpace(cmp.Or(e.Details, e.Reason))
	switch {
	case answer.Status == http.StatusForbidden:
		return nil, fmt.Errorf("%w: %w", httpapi.ErrDenied, answer)
	case e.Type == "" || e.Type == strings.ToLower(e.Type):
		// The REST layer spells its types in snake case; the query never reached the plugin.
		return nil, answer
	case trouble.MatchString(e.Type + " " + detail), s.lostIndex(detail):
		return nil, httpapi.Unavailable("%s: %.300s", e.Type, detail)
	}
	class, message := rootCause(e.Type, detail)
	failure := &model.Failure{Class: anyClass, Message: normalise(message), Rejected: rejections.MatchString(e.Type) && class == e.Type}
	failure.Detail = abridge(class + ": " + message)
	switch {
	case timedOut.MatchString(e.Type + ": " + e.Reason + " " + detail):
		failure.Class, failure.Message = timeoutClass, ""
	case commonplace.MatchString(failure.Message):
		// Without a message, the query's commands tell one cause from another.
		failure.Class, failure.Message = cmp.Or(failure.Message, anyClass), ""
	}
	failure.Refusal = s.refusal(failure, e.Reason+"\n"+detail)
	return failure, nil
}

const (
	timeoutClass = "Timeout"
	// From 3.7 most exceptions arrive as a wrapper's class with the message of the cause, so only messages are compared.
	anyClass = "Error"
)

// commonplace matches the messages that many different bugs end in.
var commonplace = regexp.MustCompile(`^(|index out of bounds|field not found|wrong types of arguments|number of another width|text without field data)$`)

var timedOut = regexp.MustCompile(`OpenSearchTimeoutException|VolcanoTimeoutException|Query (execution|planning) (was )?(interrupted|timed out)|InterruptedException|interrupted\.\s+Inner error: null`)

var (
	// A shard's failure prints as Outer[message]; nested: Inner[message];
	nestedCause = regexp.MustCompile(`(?s)^(?:.*nested: |Shard\[\d+\]: \[[^]]*\] )(?:NotSerializableExceptionWrapper\[(\w+): |(\w+)\[)(.*?)\](?:;|\n)`)
	// Any other prints as package.Class: message.
	chainedCause = regexp.MustCompile(`(?s)^(?:Shard\[\d+\]: )?(?:[a-z]\w*\.)+(\w+(?:Exception|Error))(?:: (.*)|\s*$)`)
)

// rootCause finds the innermost exception, since versions and modes wrap one fault differently.
func rootCause(class, detail string) (rootClass, message string) {
	message = detail
	if _, inner, ok := strings.Cut(message, "Inner error: "); ok {
		message = inner
	}
	if m := nestedCause.FindStringSubmatch(message); m != nil {
		class, message = cmp.Or(m[2], camelCase(m[1])), m[3]
	}
	for m := chainedCause.FindStringSubmatch(message); m != nil; m = chainedCause.FindStringSubmatch(message) {
		class, message = m[1], m[2]
	}
	return class, message
}

func camelCase(snake string) string {
	var camel strings.Builder
	for word := range strings.FieldsFuncSeq(snake, func(r rune) bool { return r == '_' }) {
		camel.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return camel.String()
}

// The parts of a message that differ between two hits of one bug, and what stands for each.
var variableParts = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(?s)\n.*|^There was internal problem at backend$`), ""},
	{regexp.MustCompile(`Line \d+, Column \d+: |exception while executing query: `), ""},
	{regexp.MustCompile(`(?i)^(index .*(out of (bounds|range)|must (be less|not be negative))|position \(\d+\) must be less).*`), "index out of bounds"},
	{regexp.MustCompile(`(?i)^field \[.*\] not found.*`), "field not found"},
	{regexp.MustCompile(` \([\w.$]+ (is|and [\w.$]+ are) in (unnamed )?module .*| because ".*`), ""},
	{regexp.MustCompile(`\b(?:[a-z]\w*\.){2,}([A-Z])`), "$1"},
	{regexp.MustCompile(`\b(?:Byte|Short|Integer|Long|Float|Double|BigDecimal|byte|short|int|long|float|double)\b`), "number"},
	{regexp.MustCompile(`^class number cannot be cast to class number$`), "number of another width"},
	{regexp.MustCompile(`\$t\d+\.\S+|"key\..*"`), "a field"},
	{regexp.MustCompile(`^SqlFunctions\.[lg][et]\(`), "SqlFunctions.le("},
	{regexp.MustCompile(`^Text fields are not optimised .*`), "text without field data"},
	{regexp.MustCompile(`^(?:Aggregation function \w+|\w+ function) expects .*`), "wrong types of arguments"},
	{regexp.MustCompile(`(For input string:|couldn.t parse field|rel#|valid java identifier|Invalid range|must be Scannable).*`), "$1"},
	{regexp.MustCompile(`^'(.)' expected instead of '.*'`), "$1 expected"},
	{regexp.MustCompile(`(^|\W)'.*'`), "$1'…'"},
	{regexp.MustCompile(`\[.*\]`), "[…]"},
	{regexp.MustCompile(`\{.*`), "{…}"},
	{regexp.MustCompile(`-?\b\d+(\.\d+)?(E-?\d+)?\b`), "N"},
}

const longestMessage = 160

func normalise(message string) string {
	for _, part := range variableParts {
		message = part.pattern.ReplaceAllString(message, part.with)
	}
	return fmt.Sprintf("%.*s", longestMessage, strings.TrimSpace(message))
}

var encodedScript = regexp.MustCompile(`[A-Za-z0-9+/=]{200,}`)

func abridge(detail string) string {
	detail, _, _ = strings.Cut(encodedScript.ReplaceAllString(detail, "…"), "\nFor more details, please send")
	const half = 700
	if runes := []rune(detail); len(runes) > 2*half {
		return string(runes[:half]) + " … " + string(runes[len(runes)-half:])
	}
	return detail
}
