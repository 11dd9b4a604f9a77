package engine

import (
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	mathrand "math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

//go:embed config
var configs embed.FS

// A site is what the configuration templates know about one running engine.
type site struct {
	Port   map[string]int
	Stores string // the version of the stores, if the backend is hstore
	ID     string // tells our server from any other that took its port
}

func newSite(portNames []string) (site, error) {
	s := site{Port: map[string]int{}, ID: rand.Text()}
	for _, name := range portNames {
		listener, err := listenOnFreePort()
		if err != nil {
			return site{}, err
		}
		defer listener.Close() // held until all are chosen, so that they differ
		s.Port[name] = listener.Addr().(*net.TCPAddr).Port
	}
	return s, nil
}

// listenOnFreePort stays below the ports that the system hands to outgoing
// connections, one of which could take ours while the engine starts or restarts.
func listenOnFreePort() (listener net.Listener, err error) {
	for range 100 {
		if listener, err = net.Listen("tcp4", fmt.Sprintf("127.0.0.1:%d", 12000+mathrand.IntN(20000))); err == nil {
			return listener, nil
		}
	}
	return nil, fmt.Errorf("no free port: %w", err)
}

// URL is the address of a named port.
func (s site) URL(port string) string { return fmt.Sprintf("http://127.0.0.1:%d", s.Port[port]) }

// configure writes an engine's configuration into dir.
func (s site) configure(engine, dir string) error {
	root := "config/" + engine
	err := fs.WalkDir(configs, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path := filepath.Join(dir, strings.TrimPrefix(name, root))
		if entry.IsDir() {
			return os.MkdirAll(path, 0o700)
		}
		var text strings.Builder
		if err := template.Must(template.ParseFS(configs, name)).Execute(&text, s); err != nil {
			return err
		}
		return os.WriteFile(path, []byte(text.String()), 0o600)
	})
	if err != nil {
		return err
	}
	host, err := os.Hostname()
	return errors.Join(err,
		os.WriteFile(filepath.Join(dir, "hosts"), []byte("127.0.0.1 localhost "+host+"\n"), 0o600),
		os.Mkdir(filepath.Join(dir, "tmp"), 0o700))
}

// configDigest changes when an engine's templates do.
func configDigest(engine string) []byte {
	hash := sha256.New()
	_ = fs.WalkDir(configs, "config/"+engine, func(name string, _ fs.DirEntry, _ error) error {
		text, _ := configs.ReadFile(name) // a folder has none
		_, err := hash.Write(text)
		return err
	})
	return hash.Sum(nil)
}
