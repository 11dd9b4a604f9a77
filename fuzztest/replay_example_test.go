package fuzztest_test

import (
	"context"
	"fmt"
	"log"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/fuzztest"
)

// In your own module, this is func TestCrashers(t *testing.T).
func ExampleReplay() {
	_ = func(t *testing.T) {
		fuzztest.Replay(t, fuzztest.ReplayOptions{Target: "http://localhost:8080", Wait: time.Minute})
	}
}

func ExampleReplayAll() {
	results, err := fuzztest.ReplayAll(context.Background(), fuzztest.ReplayOptions{
		Target: "tinkergraph", Crashers: "testdata/crashers", SkipBuiltIn: true,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range results {
		fmt.Println(result.ID, result.Outcome)
	}
	// Output: offset-after-ids passes
}
