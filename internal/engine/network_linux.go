package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// An isolated engine runs in a network namespace that has only a loopback. A keeper, which is this
// program run again, holds the namespace. It inherits sockets that listen on the host's loopback,
// and passes each connection to the same port inside.
const (
	keeperName = "fuzzgen-network"
	readyFile  = 3 // the listeners follow
)

func init() {
	if len(os.Args) == 2 && os.Args[0] == keeperName {
		fmt.Fprintln(os.Stderr, keeperName+":", keep(os.Args[1]))
		os.Exit(1)
	}
}

// isolate makes a network for the run, and returns the start of a command line that enters it.
func (r *run) isolate(s site) ([]string, error) {
	enter, err := exec.LookPath("nsenter")
	if err == nil {
		var keeper int
		if keeper, err = r.startKeeper(s); err == nil {
			return []string{enter, "--target", strconv.Itoa(keeper), "--user", "--net", "--preserve-credentials"}, nil
		}
	}
	return nil, fmt.Errorf("its raft ports would be open to other hosts, so it runs only in a private network, "+
		"which needs nsenter and unprivileged user namespaces: %w", err)
}

func (r *run) startKeeper(s site) (pid int, err error) {
	ready, signal, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer ready.Close()
	defer signal.Close()
	cmd := &exec.Cmd{Path: "/proc/self/exe", Args: []string{keeperName, strconv.Itoa(len(s.Port))}, ExtraFiles: []*os.File{signal}}
	cmd.Dir = r.work.path
	for _, port := range s.Port {
		file, err := listeningFile(port)
		if err != nil {
			return 0, err
		}
		defer file.Close()
		cmd.ExtraFiles = append(cmd.ExtraFiles, file)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	if _, err := r.serve(cmd, 0); err != nil {
		return 0, err
	}
	signal.Close() // so that the read ends if the keeper does
	if _, err := bufio.NewReader(ready).ReadByte(); err != nil {
		return 0, withLog(errors.New("the network did not come up"), r.log())
	}
	return cmd.Process.Pid, nil
}

func listeningFile(port int) (*os.File, error) {
	listener, err := net.Listen("tcp4", local(port))
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	return listener.(*net.TCPListener).File()
}

// keep is the keeper. It returns only on an error.
func keep(listeners string) error {
	count, err := strconv.Atoi(listeners)
	if err = errors.Join(err, raiseLoopback()); err != nil {
		return err
	}
	failed := make(chan error)
	for i := range count {
		listener, err := net.FileListener(os.NewFile(uintptr(readyFile+1+i), "listener"))
		if err != nil {
			return err
		}
		go func() { failed <- forward(listener) }()
	}
	if _, err := os.NewFile(readyFile, "ready").Write([]byte{1}); err != nil {
		return err
	}
	return <-failed
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP | unix.IFF_LOOPBACK)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}

func forward(listener net.Listener) error {
	for {
		outside, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer outside.Close()
			inside, err := net.Dial("tcp4", listener.Addr().String())
			if err != nil {
				return // the server does not listen yet
			}
			go func() {
				defer inside.Close()
				_, _ = io.Copy(inside, outside) // either end may hang up
			}()
			_, _ = io.Copy(outside, inside)
		}()
	}
}
