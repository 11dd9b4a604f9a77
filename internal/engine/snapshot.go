package engine

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// prepare runs a stage to its end, unless the cache has the folder that it makes.
func (l launcher) prepare(ctx context.Context, s stage, cmd *exec.Cmd, r *run) error {
	dir, err := cacheDir("snapshots")
	if err != nil {
		return err
	}
	// The names of the jars hold their checksums.
	key := sha256.Sum256(fmt.Append(nil, l.classpath, s.main, configDigest(l.spec.Name)))
	snapshot := filepath.Join(dir, fmt.Sprintf("%s-%.6x.zip", l.spec.Name, key))
	made := filepath.Join(r.work.path, s.makes)
	if restore(snapshot, made) == nil {
		return nil
	}
	if err := os.RemoveAll(made); err != nil {
		return err
	}
	if err := runToEnd(ctx, cmd, r.log()); err != nil {
		return err
	}
	return save(made, snapshot)
}

// restore fails on a damaged snapshot, as a zip file has checksums.
func restore(snapshot, dir string) error {
	archive, err := zip.OpenReader(snapshot)
	if err != nil {
		return err
	}
	defer archive.Close()
	return os.CopyFS(dir, archive)
}

func save(dir, snapshot string) error {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if err := archive.AddFS(os.DirFS(dir)); err != nil {
		return err
	}
	if err := archive.Close(); err != nil {
		return err
	}
	if err := os.WriteFile(dir+".zip", data.Bytes(), 0o600); err != nil {
		return err
	}
	return os.Rename(dir+".zip", snapshot)
}
