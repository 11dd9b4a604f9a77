package suite

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

func using(t *testing.T, url string, work func(*target.HugeGraph)) {
	t.Helper()
	server, err := target.OpenHugeGraph(t.Context(), target.Options{Target: url, Visit: true})
	check(t, err)
	defer func() { check(t, server.Close()) }()
	work(server)
}

func runSuite(t *testing.T, url string, load bool, persons int, sections ...string) (report *Report, err error) {
	t.Helper()
	using(t, url, func(server *target.HugeGraph) {
		options := Options{Language: gremlin.New(nil), Sections: sections, Load: load, Persons: persons}
		report, _, err = Run(t.Context(), server, options, io.Discard, io.Discard)
	})
	return report, err
}

func wantCase(t *testing.T, report *Report, section, name, want string) {
	t.Helper()
	r := report.find(&Record{Section: section, Name: name})
	if r == nil {
		t.Fatalf("there is no case %q", name)
	}
	if got := r.String() + strings.Join(r.Faults, "\n"); !strings.Contains(got, want) {
		t.Errorf("no %q in %s", want, got)
	}
}

func TestRocksDB(t *testing.T) {
	url := enginetest.Start(t, "hugegraph").URL()
	if _, err := runSuite(t, url, false, 3000, "S"); err == nil || !strings.Contains(err.Error(), "--load") {
		t.Errorf("on an empty graph: %v", err)
	}
	t.Run("scale", func(t *testing.T) {
		using(t, url, func(server *target.HugeGraph) {
			report, err := Scale(t.Context(), server, gremlin.New(nil), Ledger{Vertices: 5000, Edges: 6000, SortKeys: 4, EdgeIndexes: true}, io.Discard, io.Discard)
			check(t, err)
			for _, timing := range report.Lookups {
				if timing.Flag == flagWrong || timing.Flag == flagError || timing.Plan == "" {
					t.Errorf("%+v", timing)
				}
			}
			check(t, server.Discard(t.Context(), io.Discard))
		})
	})

	// The graph has had other labels by now, and its ids must still be those of a fresh one.
	report, err := runSuite(t, url, true, 3000, "S", "L", "J", "K")
	check(t, err)
	if len(report.Cases) != 174 {
		t.Errorf("%d cases", len(report.Cases))
	}
	owned := report.find(&Record{Section: "S", Name: "REST pnode alice (PRIMARY_KEY, label id 10) outE flow_p asset=ETC & epoch>=150"})
	if want := []string{"S4:alice>10>10>ETC!238>Sb"}; !slices.Equal(owned.IDs, want) {
		t.Errorf("got %q, want %q", owned.IDs, want)
	}
	wantCase(t, report, "S", "PAGED asset=ETC, page size 500", "n=1214 uniq=1212")
	wantCase(t, report, "S", "PAGED asset=ETC, page size 500", "page 3 repeats from page 2")
	wantCase(t, report, "L", "age>=30 paged size=7", "n=2332 uniq=2332")
	wantCase(t, report, "K", "K5 before-commit minus baseline (2 = fresh visible in tx)", "h=v2")

	t.Run("published digests", func(t *testing.T) {
		for _, theirs := range published(t, "master_oracle.json").Cases {
			ours := report.find(theirs)
			// One range of an unordered answer can be wrong only beside the others.
			overlaps := strings.HasPrefix(theirs.Name, "range(") && len(report.find(&Record{Section: "L", Name: "union of range tiles"}).Faults) > 0
			if class, note := classify(theirs, ours); ours == nil || class != OK && ours.Err == nil && theirs.Err == nil && len(ours.Faults) == 0 && !overlaps {
				t.Errorf("%s: %s %s", theirs.Name, class, note)
			}
		}
	})
	t.Run("someone else's load", func(t *testing.T) {
		response, err := http.Post(url+"/graphs/hugegraph/schema/propertykeys", "application/json", strings.NewReader(`{"name":"theirs"}`))
		check(t, err)
		check(t, response.Body.Close())
		again, err := runSuite(t, url, true, 3000, "S", "K", "P", "G")
		check(t, err)
		if tally := Compare(io.Discard, report, again, CompareOptions{}); tally[OK]+tally[BothErr] != 56+40 {
			t.Errorf("a second run differs: %v", tally)
		}
		if _, err := target.Open(t.Context(), target.Options{Target: url}); !errors.Is(err, tinkerpop.ErrForeign) {
			t.Errorf("a sweep must refuse the graph, got %v", err)
		}
	})
}

func TestHstore(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("hstore runs only on Linux")
	}
	cluster := enginetest.Start(t, "hugegraph-hstore@1.5.0")
	if sockets, err := os.ReadFile("/proc/net/tcp"); err != nil || strings.Contains(string(sockets), fmt.Sprintf("00000000:%04X", 8610)) {
		t.Errorf("PD's raft port is open on the host (%v)", err)
	}
	report, err := runSuite(t, cluster.URL(), true, 300, "S", "L")
	check(t, err)
	wantCase(t, report, "S", "REST a outE flow, no condition", "n=1222 uniq=1222")
	// The scan fails in the store, and now and then the server takes that for the end of the rows.
	wantCase(t, report, "S", "REST asset=ETC & epoch>=150", " with pushdown: ")
	wantCase(t, report, "L", "age>=30 paged size=7", "paging: ")

	using(t, cluster.URL(), func(server *target.HugeGraph) {
		if label := server.Info().Label; label != "hugegraph-1.5-hstore" {
			t.Errorf("the label is %s", label)
		}
		summary, err := sweep.Run(t.Context(), server, sweep.Options{Language: gremlin.New(nil), Oracles: oracle.All, Seed: 1, Duration: 5 * time.Second, Out: t.TempDir()})
		if check(t, err); summary.Compared == 0 {
			t.Error("a sweep after the suite compared nothing")
		}
		const frozen = 4 * time.Second
		stalled, err := Stall(t.Context(), server, StallOptions{Language: gremlin.New(nil), Freeze: cluster.FreezeStore, Frozen: frozen, Recovery: time.Minute}, io.Discard)
		check(t, err)
		if writes := stalled.Probes[1]; !writes.Recovered || writes.UnavailableSeconds < frozen.Seconds()/2 {
			t.Errorf("writes must wait for the store, and then go on: %+v", writes)
		}
		check(t, server.Discard(t.Context(), io.Discard))
	})
}
