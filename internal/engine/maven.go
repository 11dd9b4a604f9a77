package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/template"
)

// The copy goal downloads one jar at a time, so the list is dealt to modules that Maven builds in parallel.
const modules = 8

// Version 2 of the plugin reads no jar's POM, so that none can add a repository, and a
// broken one (hugegraph-struct 1.7.0) does no harm. Version 3 reads them all.
var pom = template.Must(template.New("pom").Parse(`<project>
<modelVersion>4.0.0</modelVersion>
<groupId>fuzzgen</groupId><artifactId>{{.Name}}</artifactId><version>1</version><packaging>pom</packaging>
<modules>{{range .Modules}}<module>{{.}}</module>{{end}}</modules>
{{if .Jars}}<build><plugins><plugin>
<artifactId>maven-dependency-plugin</artifactId><version>2.10</version>
<executions><execution><phase>validate</phase><goals><goal>copy</goal></goals></execution></executions>
<configuration><outputDirectory>jars</outputDirectory><artifactItems>
{{range .Jars}}<artifactItem><groupId>{{.Group}}</groupId><artifactId>{{.Artifact}}</artifactId><version>{{.Version}}</version>
{{- with .Classifier}}<classifier>{{.}}</classifier>{{end}}<destFileName>{{.File}}</destFileName></artifactItem>
{{end}}</artifactItems></configuration>
</plugin></plugins></build>{{end}}
</project>
`))

type project struct {
	Name    string
	Modules []string
	Jars    []jar
}

// writeProject writes a Maven project that copies the jars into dir/jars.
func writeProject(dir string, jars []jar) error {
	projects := []project{{Name: "pom"}}
	for share := range slices.Chunk(jars, (len(jars)+modules-1)/modules) {
		name := fmt.Sprint("share", len(projects))
		projects[0].Modules = append(projects[0].Modules, name+".xml")
		projects = append(projects, project{Name: name, Jars: share})
	}
	for _, p := range projects {
		var text bytes.Buffer
		if err := pom.Execute(&text, p); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, p.Name+".xml"), text.Bytes(), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// fetch runs Maven once, and moves the jars that have the right checksum into dir.
func fetch(ctx context.Context, dir string, jars []jar, java string, bypassLocal bool) (err error) {
	mvn, err := exec.LookPath("mvn")
	if err != nil {
		return errors.New("its jars come through Maven, but there is no mvn on PATH. " +
			"Install Maven 3.6.3 or later (apt install maven, or brew install maven)")
	}
	work, err := newWorkDir(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, work.remove()) }()

	if err := writeProject(work.path, jars); err != nil {
		return err
	}
	// Without --update-snapshots, Maven remembers a failed download for a day.
	cmd := exec.Command(mvn, "--batch-mode", "--quiet", "--update-snapshots", "--threads", strconv.Itoa(modules), "validate")
	if bypassLocal {
		cmd.Args = append(cmd.Args, "-Dmaven.repo.local="+filepath.Join(work.path, "repository"))
	}
	cmd.Dir = work.path
	cmd.Env = append(os.Environ(), "MAVEN_OPTS=-XX:TieredStopAtLevel=1 "+os.Getenv("MAVEN_OPTS"))
	if home := os.Getenv("JAVA_HOME"); home != "" && !strings.HasPrefix(java, filepath.Clean(home)) {
		cmd.Env = append(cmd.Env, "JAVA_HOME=") // it was unsuitable: Maven then takes the java on PATH, as we did
	}
	if err := runToEnd(ctx, cmd, filepath.Join(work.path, logName)); err != nil {
		return fmt.Errorf("could not fetch the jars with Maven (3.6.3 or later): %w", err)
	}

	fetched := filepath.Join(work.path, "jars")
	for _, j := range jars {
		if !j.soundIn(fetched) {
			continue
		}
		if err := os.Rename(filepath.Join(fetched, j.File()), filepath.Join(dir, j.File())); err != nil {
			return err
		}
	}
	return nil
}
