package gen_test

import (
	"testing"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

var languages = []model.Language{gremlin.New(nil), ppl.New(nil)}

func BenchmarkDrawRound(b *testing.B) {
	for _, language := range languages {
		b.Run(language.Name(), func(b *testing.B) {
			b.ReportAllocs()
			cases := 0
			for number := uint64(0); b.Loop(); number++ {
				cases += len(gen.DrawRound(language, model.Info{Language: language.Name()}, 1, number).Cases)
			}
			b.ReportMetric(float64(cases)/b.Elapsed().Seconds(), "cases/s")
		})
	}
}
