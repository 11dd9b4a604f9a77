package engine

import (
	"context"
	"io"
)

// Jars fetches the jars of a list in the form of those in jars/, and returns a Java that runs them.
func Jars(ctx context.Context, list string, progress io.Writer) (java string, paths []string, err error) {
	if java, err = hugeGraph.jdk.find(ctx); err != nil {
		return "", nil, err
	}
	jars, err := parseJars(list)
	if err != nil {
		return "", nil, err
	}
	paths, err = provide(ctx, jars, java, progress)
	return java, paths, err
}
