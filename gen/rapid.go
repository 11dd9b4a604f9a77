package gen

import (
	"flag"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// rapid keeps its settings in process-wide flags.
var (
	rapidLock     sync.Mutex
	rapidSettings = map[string]string{
		"rapid.seed": "1", "rapid.checks": "4", "rapid.nofailfile": "true", "rapid.failfile": "",
		"rapid.shrinktime": "1h", "rapid.log": "false", "rapid.v": "false", "rapid.debug": "false", "rapid.debugvis": "false",
	}
)

// shrinkMask has rapid search for few of n items that still fail, given that all n do.
// It shrinks a mask and not a generator's draws, so that it serves a query that a person typed as well.
func shrinkMask(n int, fails func(keep []bool) bool) {
	rapidLock.Lock()
	defer rapidLock.Unlock()
	if !flag.Parsed() {
		testing.Init()
		_ = flag.CommandLine.Parse(nil) // no arguments, so no error
	}
	for name, value := range rapidSettings {
		setting := flag.Lookup(name).Value
		defer func(old string) { _ = setting.Set(old) }(setting.String())
		_ = setting.Set(value)
	}
	memo := map[string]bool{}
	draw := rapid.Uint16()
	rapid.Check(quietTest{}, func(t *rapid.T) {
		keep, name := make([]bool, n), make([]byte, n)
		for i := range keep {
			// An item goes only when all three are zero, so the first mask is almost surely the whole.
			for range 3 {
				if draw.Draw(t, "") != 0 {
					keep[i], name[i] = true, 1
				}
			}
		}
		failed, known := memo[string(name)]
		if !known {
			failed = fails(keep)
			memo[string(name)] = failed
		}
		if failed {
			t.Fatal("still fails") // rapid stops shrinking if the message varies
		}
	})
}

// quietTest lets rapid run outside a test. The caller learns all it needs from its own property.
type quietTest struct{}

func (quietTest) Helper()               {}
func (quietTest) Name() string          { return "fuzzgen-shrink" }
func (quietTest) Logf(string, ...any)   {}
func (quietTest) Log(...any)            {}
func (quietTest) Skipf(string, ...any)  {}
func (quietTest) Skip(...any)           {}
func (quietTest) SkipNow()              {}
func (quietTest) Errorf(string, ...any) {}
func (quietTest) Error(...any)          {}
func (quietTest) Fatalf(string, ...any) {}
func (quietTest) Fatal(...any)          {}
func (quietTest) FailNow()              {}
func (quietTest) Fail()                 {}
func (quietTest) Failed() bool          { return false }
