package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Default is the engine that fuzzgen starts when none is named.
const Default = "hugegraph"

// Spec names one version of an engine that fuzzgen can start.
type Spec struct {
	Name    string
	Version string
}

func (s Spec) String() string { return s.Name + "@" + s.Version }

// Parse reads "name" or "name@version".
func Parse(text string) (Spec, error) {
	name, version, versioned := strings.Cut(text, "@")
	r, known := recipes[name]
	if known && !versioned {
		version = r.versions[0]
	}
	if !slices.Contains(r.versions, version) {
		var names []string
		for _, spec := range Specs() {
			names = append(names, spec.String())
		}
		return Spec{}, fmt.Errorf("unknown engine %q: fuzzgen can start %s", text, strings.Join(names, ", "))
	}
	return Spec{name, version}, nil
}

// Specs lists the engines that fuzzgen can start, each one's default version first.
func Specs() []Spec {
	var specs []Spec
	for name, r := range recipes {
		for _, version := range r.versions {
			specs = append(specs, Spec{name, version})
		}
	}
	slices.SortStableFunc(specs, func(a, b Spec) int { return strings.Compare(a.Name, b.Name) })
	return specs
}

// A recipe says how to run an engine. Its stages run in order, in one work directory.
type recipe struct {
	versions []string // the default first
	jdk      jdkRange
	ports    []string // names for the templates; the first is the port of the URL
	flags    []string
	stages   []stage
	base     string // the engine whose jars and configuration it has, if not its own
	isolated bool   // it binds every interface, so it needs a network of its own
}

// A stage is one JVM. Without a probe it must run to its end; with one it is a server.
type stage struct {
	main  string
	args  []string
	ready probe
	makes string // a folder that comes out the same each time, so that a copy can replace the stage

	jar      int                 // if it runs in place of main: which of hstoreJars, from 1
	settings func(site) []string // the system properties of that jar
	store    bool
}

const gremlinServer = "org.apache.tinkerpop.gremlin.server.GremlinServer"

var hugeGraph = recipe{
	versions: []string{"1.7.0", "1.5.0"},
	jdk:      jdkRange{11, 17}, // it installs a security manager, which later JDKs forbid
	ports:    []string{"rest", "gremlin"},
	flags: []string{
		"-Dlog4j.configurationFile=log4j2.xml", "-Dlog4j2.disable.jmx=true",
		"--add-exports=java.base/jdk.internal.reflect=ALL-UNNAMED",
	},
	stages: []stage{
		{main: "org.apache.hugegraph.cmd.InitStore", args: []string{"rest-server.properties"}, makes: "data"},
		{
			main:  "org.apache.hugegraph.dist.HugeGraphServer",
			args:  []string{"gremlin-server.yaml", "rest-server.properties"},
			ready: runsScripts("rest"),
		},
	},
}

var recipes = map[string]recipe{
	"hugegraph":        hugeGraph,
	"hugegraph-hstore": onHstore(hugeGraph),
	"tinkergraph": {
		versions: []string{"3.8.0", "3.7.4"},
		jdk:      jdkRange{11, 17},
		ports:    []string{"gremlin"},
		flags:    []string{"-Dorg.slf4j.simpleLogger.defaultLogLevel=error"},
		stages:   []stage{{main: gremlinServer, args: []string{"gremlin-server.yaml"}, ready: runsScripts("gremlin")}},
	},
	"janusgraph": {
		versions: []string{"1.1.0"},
		jdk:      jdkRange{11, 17},
		ports:    []string{"gremlin"},
		flags:    []string{"-Dorg.slf4j.simpleLogger.defaultLogLevel=error"},
		stages:   []stage{{main: gremlinServer, args: []string{"gremlin-server.yaml"}, ready: runsScripts("gremlin")}},
	},
}

// jvmFlags apply to every engine.
var jvmFlags = []string{
	"-Xms512m", "-Xmx1500m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=160m",
	"-XX:+ExitOnOutOfMemoryError",                                       // a JVM that limps on would give wrong verdicts
	"-XX:-OmitStackTraceInFastThrow",                                    // the top frame is part of a finding's identity
	"-XX:-UsePerfData",                                                  // a killed JVM would leave the file behind
	"-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", // the jars have checksums, and verifying slows the start
	"-Djava.io.tmpdir=tmp",
	"-Djdk.net.hosts.file=hosts", // no DNS
	"-Djava.net.preferIPv4Stack=true",
	"-Dfile.encoding=UTF-8", "-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US",
}
