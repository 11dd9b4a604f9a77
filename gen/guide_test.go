package gen_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

func eachLanguage(t *testing.T, test func(*testing.T, model.Language, model.Info)) {
	for _, language := range languages {
		t.Run(language.Name(), func(t *testing.T) { test(t, language, model.Info{Language: language.Name()}) })
	}
}

func texts(cases []model.Case) []string {
	var all []string
	for _, c := range cases {
		all = append(all, c.Query.String())
	}
	return all
}

// smallRound is the first round of seed 1 over a dataset that is small enough to keep.
func smallRound(language model.Language, target model.Info) gen.Round {
	for number := uint64(0); ; number++ {
		if round := gen.DrawRound(language, target, 1, number); round.Cases[0].Data.Size() < 100 {
			return round
		}
	}
}

func TestGuidanceReachesMoreWithAsManySteps(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language model.Language, target model.Info) {
		measure := func(cases []model.Case) (steps, interlocks int) {
			seen := map[string]bool{}
			for _, c := range cases {
				steps += len(c.Query.Steps())
				for _, pair := range gen.Interlocks(c.Query.Steps()) {
					seen[pair] = true
				}
			}
			return steps, len(seen)
		}
		blind := smallRound(language, target)
		guided := gen.NewGuide(language, target, 1, nil).Round(blind.Number).Cases
		blindSteps, blindReach := measure(blind.Cases)
		steps, reach := measure(guided)
		if steps != blindSteps || reach < blindReach*5/4 {
			t.Errorf("%d steps reach %d pairs, and without guidance %d reach %d", steps, reach, blindSteps, blindReach)
		}
		if again := gen.NewGuide(language, target, 1, nil).Round(blind.Number).Cases; !slices.Equal(texts(guided), texts(again)) {
			t.Error("the same seed gave other cases")
		}
	})
}

func TestOnlyWhatIsNewIsKept(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language model.Language, target model.Info) {
		c := smallRound(language, target).Cases[0]
		plan := &model.Plan{Scans: []model.Scan{{Pushed: []model.Push{{Token: "FILTER"}, {Token: "LIMIT"}}}}}
		first := gen.NewGuide(language, target, 1, nil)
		for _, p := range []*model.Plan{nil, nil, plan, plan} {
			first.Learn(c, p)
		}
		kept := first.Kept()
		if len(kept) != 1 || len(kept[0].Cases) != 2 || kept[0].Cases[1].Plan != "FILTER LIMIT" {
			t.Fatalf("kept %+v", kept)
		}
		next := gen.NewGuide(language, target, 2, kept)
		if next.Learn(c, plan); len(next.Kept()) > 0 {
			t.Errorf("the next run kept it again: %+v", next.Kept())
		}
	})
}

// tiny makes rounds cheap.
type tiny struct{ model.Language }

func (l tiny) DrawDataset(d *model.Draw, target model.Info) (model.Dataset, int) {
	data, _ := l.Language.DrawDataset(d, target)
	return data, 1
}

func TestKeptCasesAreMutated(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language model.Language, target model.Info) {
		parents := smallRound(language, target).Cases[:20]
		kept := model.Kept{Language: language, Data: parents[0].Data, Cases: []model.KeptCase{{Query: "no longer a query"}}}
		for _, text := range texts(parents) {
			kept.Cases = append(kept.Cases, model.KeptCase{Query: text})
		}
		guide := gen.NewGuide(tiny{language}, target, 1, slices.Repeat([]model.Kept{kept}, 20))
		var mutants []model.Case
		for number := uint64(0); number < 50 && mutants == nil; number++ {
			if cases := guide.Round(number).Cases; cases[0].Data == kept.Data {
				mutants = cases
			}
		}
		longer := 0
		for _, text := range texts(mutants) {
			if q, err := language.Parse(text, kept.Data); err != nil || model.IsUnchecked(q) || slices.Contains(texts(parents), text) {
				t.Errorf("%s is no valid and fresh query: %v", text, err)
			}
			if slices.ContainsFunc(texts(parents), func(parent string) bool { return strings.HasPrefix(text, parent) }) {
				longer++
			}
		}
		if len(mutants) < 40 || longer == 0 {
			t.Errorf("%d mutants, of which %d go on from a whole parent", len(mutants), longer)
		}
	})
}

func TestGuidanceKeepsTheShareThatOraclesCanJudge(t *testing.T) {
	language, target := ppl.New(nil), model.Info{Dialect: "3.8"}
	guide := gen.NewGuide(language, target, 1, nil)
	cases, abstaining := 0, 0
	for number := range uint64(8) {
		for _, c := range guide.Round(number).Cases {
			if cases++; c.Query.(model.Forecaster).Forecast(target).Abstentions != 0 {
				abstaining++
			}
			guide.Learn(c, nil)
		}
	}
	if abstaining*5 > cases {
		t.Errorf("an oracle abstains on %d of %d cases", abstaining, cases)
	}
}

func TestGuidanceTriesMorePairsOfPushedCommands(t *testing.T) {
	language, target := ppl.New(nil), model.Info{Dialect: "3.8"}
	guide := gen.NewGuide(language, target, 1, nil)
	pairs := func(round gen.Round) (n int) {
		for _, c := range round.Cases {
			n += len(gen.Interlocks(c.Query.(model.Forecaster).Forecast(target).Pushed))
		}
		return n
	}
	guided, blind := 0, 0
	for number := range uint64(8) {
		guided, blind = guided+pairs(guide.Round(number)), blind+pairs(gen.DrawRound(language, target, 1, number))
	}
	if blind == 0 || guided < blind*5/4 {
		t.Errorf("%d pairs are pushed with guidance, and %d without", guided, blind)
	}
}
