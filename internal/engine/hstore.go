package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
)

// Only this version of PD and of the store is published. A later server runs on it.
var hstoreJars = Spec{"hstore", "1.5.0"}

// The cluster has a network of its own, so the ports that only its members use can be fixed.
const (
	stores       = 3
	pdPort       = 8686
	pdRaftPort   = 8610
	storePort    = 8500
	raftPort     = 8510
	storeWebPort = 8520
)

// onHstore makes HugeGraph's recipe run on PD and three stores.
func onHstore(r recipe) recipe {
	server := r.stages[len(r.stages)-1]
	r.base, r.isolated, r.ports = "hugegraph", true, append(slices.Clip(r.ports), "pd")
	r.stages = []stage{{jar: 1, settings: pdSettings, ready: pdLists("members", `"Leader"`, 1)}}
	for i := range stores {
		// They start side by side, and the last waits for all.
		r.stages = append(r.stages, stage{jar: 2, store: true, settings: storeSettings(i), ready: func(context.Context, site) (bool, error) { return true, nil }})
	}
	r.stages[stores].ready = pdLists("stores", `"state":"Up"`, stores)
	r.stages = append(r.stages, server)
	return r
}

func local(port int) string { return fmt.Sprint("127.0.0.1:", port) }

func nodeSettings(webPort, grpcPort, raftPort int) []string {
	return []string{
		"server.address=127.0.0.1", fmt.Sprint("server.port=", webPort),
		"grpc.host=127.0.0.1", fmt.Sprint("grpc.port=", grpcPort), "raft.address=" + local(raftPort),
		"logging.config=log4j2.xml", "spring.main.banner-mode=off",
	}
}

func pdSettings(s site) []string {
	var members []string
	for i := range stores {
		members = append(members, local(storePort+i))
	}
	return append(nodeSettings(s.Port["pd"], pdPort, pdRaftPort),
		"raft.peers-list="+local(pdRaftPort), "pd.data-path=pd",
		fmt.Sprint("pd.initial-store-count=", stores), "pd.initial-store-list="+strings.Join(members, ","),
		"partition.default-shard-count=1", "partition.store-max-shard-count=2")
}

func storeSettings(i int) func(site) []string {
	return func(site) []string {
		return append(nodeSettings(storeWebPort+i, storePort+i, raftPort+i),
			"pdserver.address="+local(pdPort), fmt.Sprint("app.data-path=store", i),
			"rocksdb.total_memory_size=300000000", "rocksdb.write_buffer_size=8000000",
			"raft.disruptorBufferSize=1024") // without it, every write fails
	}
}

// nodeFlags follow jvmFlags. Raft's serializer reads private fields of the JDK.
var nodeFlags = []string{
	"-Xms128m", "-Xmx600m", "-Duser.home=.", // the RPC library logs under the home folder
	"--add-opens=java.base/java.lang=ALL-UNNAMED", "--add-opens=java.base/java.util=ALL-UNNAMED",
	"--add-opens=java.base/java.nio=ALL-UNNAMED", "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
}

// pdLists is ready once a list of PD has a text that many times.
func pdLists(list, text string, times int) probe {
	return func(ctx context.Context, s site) (bool, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.URL("pd")+"/v1/"+list, nil)
		if err != nil {
			return false, err
		}
		response, err := prober.Do(request)
		if err != nil {
			return false, nil //nolint:nilerr // it does not listen yet
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20))
		return bytes.Count(body, []byte(text)) >= times, nil
	}
}

// ErrNoStores says that an engine is not a cluster that fuzzgen started.
var ErrNoStores = errors.New("the engine has no stores that fuzzgen started")

// FreezeStore stops the first store of a cluster as a long pause would, or lets it go on.
func (p *Process) FreezeStore(frozen bool) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current == nil || len(p.current.stores) == 0 {
		return ErrNoStores
	}
	return p.current.stores[0].freeze(frozen)
}
