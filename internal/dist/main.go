// Command dist builds the release archives and their checksums. Run it from the repository's root:
//
//	go run ./internal/dist [-out DIR] [OS/ARCH...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
)

var allPlatforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	platforms := flag.Args()
	if len(platforms) == 0 {
		platforms = allPlatforms
	}
	if err := release(context.Background(), *out, platforms); err != nil {
		log.Fatal(err)
	}
}

func release(ctx context.Context, out string, platforms []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		name, archive, err := build(ctx, platform)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

func build(ctx context.Context, platform string) (name string, archive []byte, err error) {
	system, arch, ok := strings.Cut(platform, "/")
	if !ok {
		return "", nil, errors.New("a platform is OS/ARCH")
	}
	dir, err := os.MkdirTemp("", "fuzzgen-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(dir)
	compile := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", dir, "./cmd/fuzzgen")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}
	licence, err := os.ReadFile("LICENSE")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "LICENSE"), licence, 0o644)
	}
	if err != nil {
		return "", nil, err
	}
	pack, extension := packTar, "tar.gz"
	if system == "windows" {
		pack, extension = packZip, "zip"
	}
	var packed bytes.Buffer
	err = pack(&packed, os.DirFS(dir))
	return fmt.Sprintf("fuzzgen-%s-%s.%s", system, arch, extension), packed.Bytes(), err
}

func packTar(out *bytes.Buffer, files fs.FS) error {
	compressed := gzip.NewWriter(out)
	w := tar.NewWriter(compressed)
	return errors.Join(w.AddFS(files), w.Close(), compressed.Close())
}

func packZip(out *bytes.Buffer, files fs.FS) error {
	w := zip.NewWriter(out)
	return errors.Join(w.AddFS(files), w.Close())
}
