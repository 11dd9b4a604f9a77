package engine

import (
	"context"
	"io"
)

// Classpath returns the Java that runs an engine and its jars, for a program that embeds it.
func Classpath(ctx context.Context, spec Spec, progress io.Writer) (java string, paths []string, err error) {
	if java, err = recipes[spec.Name].jdk.find(ctx); err != nil {
		return "", nil, err
	}
	jars, err := jarsOf(spec)
	if err != nil {
		return "", nil, err
	}
	paths, err = provide(ctx, jars, java, progress)
	return java, paths, err
}
