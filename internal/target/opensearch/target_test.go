package opensearch

import (
	"errors"
	"flag"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/goccy/go-yaml/parser"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

var recording = flag.Bool("record", false, "write the exchanges with FUZZGEN_PPL_URL to testdata")

// overT is the commands that follow source=t.
type overT struct {
	model.Query
	commands string
}

func (q overT) Render(physical func(string) string) string {
	return "source=" + physical("t") + " | " + q.commands
}

func query(commands string) model.Query { return overT{commands: commands} }

// explaining is a query that the model does not know, and that asks for its own plan.
type explaining struct{ overT }

func (q explaining) Render(physical func(string) string) string {
	return "explain " + q.overT.Render(physical)
}

func (explaining) Unchecked() bool { return true }

func dataset(t *testing.T, docs string) *index.Dataset {
	t.Helper()
	const mappings = `{properties: {n: {type: long}, f: {type: float}, k: {type: keyword}}}`
	file, err := parser.ParseBytes([]byte("t: {mappings: "+mappings+", docs: "+docs+"}"), 0)
	if err != nil {
		t.Fatal(err)
	}
	data, err := index.Decode(file.Docs[0].Body)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func open(t *testing.T, api *httpapi.Client) model.Target {
	t.Helper()
	target, err := Open(t.Context(), api, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := target.Close(); err != nil {
			t.Error(err)
		}
	})
	return target
}

const sessionDocs = `[{n: 9007199254740993, f: 0.1, k: "it's \\ \"é\"\n</script>"}, {n: 1}]`

var sessionBatch = []model.Execution{
	{Query: query("where n > 1 | fields n, f, k")},
	{Query: query("where n > 1 | fields n, f, k"), Unpushed: true},
	{Query: query("where n > 1 | fields k"), Explain: true},
	{Query: query("where n > 1 | fields k"), Explain: true, Unpushed: true},
	{Query: query("dedup k consecutive=true"), Explain: true},
	{Query: query("fields nowhere")},
	{Query: query("stats stddev_pop(n) as s by k | fields s | stats count(s)")},
	{Query: explaining{overT{commands: "head 1"}}},
}

func summary(o model.Outcome) string {
	switch {
	case o.Failure != nil && o.Failure.Refusal != "":
		return o.Failure.Refusal
	case o.Failure != nil:
		return fmt.Sprintf("rejected=%t %s", o.Failure.Rejected, o.Failure.Signature())
	case o.Plan == nil:
		var columns []string
		for _, c := range o.Result.Columns {
			columns = append(columns, c.Name+":"+c.Type)
		}
		return fmt.Sprint(columns, o.Result.Rows)
	case o.Plan.Fallback:
		return "fallback"
	}
	scan := o.Plan.Scans[0]
	return fmt.Sprint(scan.Source, " filtered=", strings.Contains(fmt.Sprint(scan.Pushed), "FILTER"))
}

func session(t *testing.T, target model.Target) {
	t.Helper()
	for _, docs := range []string{`[{n: 5}, {n: 6}, {n: 7}]`, sessionDocs} {
		if err := target.Load(t.Context(), dataset(t, docs)); err != nil {
			t.Fatal(err)
		}
	}
	outcomes, err := target.Run(t.Context(), sessionBatch)
	if err != nil {
		t.Fatal(err)
	}
	const rows = `[n:bigint f:float k:string] [[9007199254740993, 0.1, "it's \\ \"é\"\n</script>"]]`
	for i, want := range []string{
		rows, rows, "t filtered=true", "t filtered=false", "fallback",
		"rejected=true field not found", "rejected=false index out of bounds", "the query asks for a plan",
	} {
		if got := summary(outcomes[i]); got != want {
			t.Errorf("execution %d:\n got %s\nwant %s", i, got, want)
		}
	}
}

func TestLiveSession(t *testing.T) {
	var target model.Target
	api := clientOf(t, liveURL(t))
	if found, err := Detect(t.Context(), api); !found {
		t.Fatalf("not detected: %v", err)
	}
	if *recording {
		api = recorder(t, liveURL(t), func() string { return filepath.Join("testdata", target.Info().Label+".jsonl") })
	}
	target = open(t, api)
	session(t, target)
}

func TestRecordedSessions(t *testing.T) {
	for _, label := range []string{"opensearch-3.5", "opensearch-3.8"} {
		t.Run(label, func(t *testing.T) {
			target := open(t, replayer(t, filepath.Join("testdata", label+".jsonl"), func(*exchange) {}))
			if got := target.Info().Label; got != label {
				t.Errorf("the label is %s", got)
			}
			session(t, target)
		})
	}
}

func TestTroubleIsNeverAnOutcome(t *testing.T) {
	const shard = `{"error": {"type": "SearchPhaseExecutionException", "details": "Shard[1]: %s"}}`
	for name, fault := range map[string]exchange{
		"overloaded":    {Status: http.StatusTooManyRequests, Answer: []byte(`{}`)},
		"a proxy page":  {Status: http.StatusOK, Answer: []byte(`<html>`)},
		"half a body":   {Status: http.StatusOK, Answer: []byte(`{"schema": [`)},
		"another JSON":  {Status: http.StatusOK, Answer: []byte(`{"ok": true}`)},
		"missing rows":  {Status: http.StatusOK, Answer: []byte(`{"schema": [], "datarows": [], "size": 2}`)},
		"a lost shard":  {Status: http.StatusInternalServerError, Answer: fmt.Appendf(nil, shard, "NoShardAvailableActionException[null]")},
		"out of memory": {Status: http.StatusInternalServerError, Answer: fmt.Appendf(nil, shard, "CircuitBreakingException[[parent] Data too large]")},
		"a lost index":  {Status: http.StatusNotFound, Answer: fmt.Appendf(nil, shard, "no such index ["+Prefix+"t]")},
	} {
		t.Run(name, func(t *testing.T) {
			target := open(t, replayer(t, "testdata/opensearch-3.5.jsonl", func(x *exchange) {
				if strings.Contains(x.Request, "fields n, f, k") {
					x.Status, x.Answer = fault.Status, fault.Answer
				}
			}))
			if err := target.Load(t.Context(), dataset(t, sessionDocs)); err != nil {
				t.Fatal(err)
			}
			if outcomes, err := target.Run(t.Context(), sessionBatch[:1]); !errors.Is(err, httpapi.ErrUnavailable) {
				t.Errorf("got %+v, %v", outcomes, err)
			}
		})
	}
}

func TestNoErrorCountsWhileAShardIsDown(t *testing.T) {
	for was, is := range map[string]string{`"STARTED"`: `"INITIALIZING"`, `"open"`: `"close"`} {
		target := open(t, replayer(t, "testdata/opensearch-3.5.jsonl", func(x *exchange) {
			if strings.Contains(x.Call, "routing_table") {
				x.Answer = []byte(strings.ReplaceAll(string(x.Answer), was, is))
			}
		}))
		if err := target.Load(t.Context(), dataset(t, sessionDocs)); err != nil {
			t.Fatal(err)
		}
		if outcomes, err := target.Run(t.Context(), sessionBatch[6:]); !errors.Is(err, httpapi.ErrUnavailable) {
			t.Errorf("%s: got %+v, %v", is, outcomes, err)
		}
	}
}

func TestQueryThatIgnoresItsTimeout(t *testing.T) {
	old := longestWait
	longestWait = 200 * time.Millisecond
	t.Cleanup(func() { longestWait = old })
	var stuck atomic.Int32
	release := make(chan struct{})
	target := open(t, replayer(t, "testdata/opensearch-3.5.jsonl", func(x *exchange) {
		switch {
		case strings.Contains(x.Request, "fields k") || strings.Contains(x.Request, "nowhere"):
			stuck.Add(1)
			<-release
		case strings.Contains(x.Call, "thread_pool"):
			x.Answer = fmt.Appendf(nil, `[{"active": "%d", "size": "2", "completed": "9"}]`, stuck.Load())
		}
	}))
	defer close(release)
	if err := target.Load(t.Context(), dataset(t, sessionDocs)); err != nil {
		t.Fatal(err)
	}
	outcomes, err := target.Run(t.Context(), sessionBatch[:4])
	if err != nil || outcomes[0].Failure != nil || outcomes[2].Failure.Class != model.EngineStuck || outcomes[3].Failure.Refusal == "" {
		t.Fatalf("got %+v, %v", outcomes, err)
	}
	if outcomes, err = target.Run(t.Context(), []model.Execution{{Query: query("fields nowhere"), Unpushed: true}}); err != nil || outcomes[0].Failure.Class != model.EngineStuck {
		t.Fatalf("got %+v, %v", outcomes, err)
	}
	if _, err := target.Run(t.Context(), sessionBatch[:1]); !errors.Is(err, errAllStuck) {
		t.Errorf("with no worker left, got %v", err)
	}
}

// The plugin answers with a timeout, but the thread that waits for the search is lost.
func TestSearchThatNeverAnswers(t *testing.T) {
	for lost, want := range map[int32]string{0: timeoutClass, 1: model.EngineStuck} {
		var stuck atomic.Int32
		target := open(t, replayer(t, "testdata/opensearch-3.5.jsonl", func(x *exchange) {
			switch {
			case strings.Contains(x.Request, "nowhere"):
				stuck.Store(lost)
				x.Status, x.Answer = http.StatusInternalServerError, []byte(`{"error": {"type": "OpenSearchTimeoutException"}}`)
			case strings.Contains(x.Call, "thread_pool"):
				x.Answer = fmt.Appendf(nil, `[{"active": "0", "size": "2", "completed": "9"}, {"active": "%d", "size": "2", "completed": "9"}]`, stuck.Load())
			}
		}))
		if err := target.Load(t.Context(), dataset(t, sessionDocs)); err != nil {
			t.Fatal(err)
		}
		outcomes, err := target.Run(t.Context(), []model.Execution{{Query: query("fields nowhere")}, sessionBatch[0]})
		if err != nil || outcomes[0].Failure.Class != want || outcomes[1].Failure != nil {
			t.Errorf("with %d threads lost, got %+v, %v", lost, outcomes, err)
		}
	}
}

// The rows that the evaluator works on must be those that a server returns.
func TestLiveGeneratedRows(t *testing.T) {
	target := open(t, clientOf(t, liveURL(t)))
	for seed := range uint64(45) {
		data := index.Draw(model.NewDraw(seed, 0, nil))
		if data.Size() > fewDocs {
			continue
		}
		if err := target.Load(t.Context(), data); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		ix := data.Indexes[0]
		var batch []model.Execution
		for _, f := range ix.Fields {
			batch = append(batch, model.Execution{Query: query("fields `" + f.Path + "`"), Unpushed: true})
		}
		outcomes, err := target.Run(t.Context(), batch)
		if err != nil {
			t.Fatal(err)
		}
		for i, f := range ix.Fields {
			if failure := outcomes[i].Failure; f.Multi && failure != nil && failure.Refusal != "" {
				continue
			}
			want := model.Result{Columns: []model.Column{{Name: f.Path, Type: string(f.Type)}}, Rows: model.SingleColumn(ix.Column(f.Path))}
			if diff := (model.Contract{}).Diff(want, outcomes[i].Result); diff != nil {
				t.Errorf("seed %d: %+v: %+v %+v", seed, f, diff, outcomes[i].Failure)
			}
		}
	}
}
