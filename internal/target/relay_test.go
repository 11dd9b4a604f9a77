package target_test

import (
	"context"
	"io"
	"log"
	"net"
	"strings"
	"testing"
)

var quiet = log.New(io.Discard, "", 0)

// A relay passes bytes to an engine until it is cut. To the engine, that is a client that was killed.
type relay struct {
	URL string
	cut func()
}

func abandonable(t *testing.T, engineURL string) relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	conns := make(chan net.Conn, 1000)
	ctx, stopped := context.WithCancel(t.Context())
	go func() {
		defer stopped()
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			conns <- client
			server, err := net.Dial("tcp", strings.TrimPrefix(engineURL, "http://"))
			if err != nil {
				return
			}
			conns <- server
			go func() { _, _ = io.Copy(server, client) }()
			go func() { _, _ = io.Copy(client, server) }()
		}
	}()
	return relay{"http://" + listener.Addr().String(), func() {
		_ = listener.Close()
		<-ctx.Done()
		for len(conns) > 0 {
			_ = (<-conns).Close()
		}
	}}
}
