package corpus

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

func TestStoresOfFormat1StillOpen(t *testing.T) {
	for _, language := range []model.Language{gremlin.New(nil), ppl.New(nil)} {
		stored, err := ReadStore("testdata/format1-" + language.Name() + storeSuffix)
		if err != nil {
			t.Fatal(err)
		}
		kept := stored.Kept(language)
		if len(kept) != 1 || kept[0].Data.Size() == 0 || len(kept[0].Cases) != 2 {
			t.Fatalf("%s: read %+v", language.Name(), kept)
		}
		again, err := NewStore(kept)
		name := filepath.Join(t.TempDir(), "again")
		if err != nil || again.Save(name) != nil {
			t.Fatal(err)
		}
		if again, err = ReadStore(name); err != nil || !cmp.Equal(again.Kept(language)[0].Cases, kept[0].Cases) {
			t.Errorf("%s: read back %+v, %v", language.Name(), again, err)
		}
	}
}

func TestBadStoresAreRefusedAndLeftAlone(t *testing.T) {
	pack := func(text string) []byte { return packer().EncodeAll([]byte(text), nil) }
	whole := pack(`{"format": 1, "rounds": []}`)
	for _, test := range []struct {
		content []byte
		want    string
	}{
		{pack(`{"format": 2, "rounds": 7}`), "format 2 is newer than this fuzzgen"},
		{pack(`{"rounds": []}`), "it has no format"},
		{pack(`{"format": 1, "rounds": 7}`), "damaged"},
		{pack(strings.Repeat(" ", mostUnpacked+1)), "unpacks to more than 8.0 MiB"},
		{whole[:len(whole)-6], "damaged"},
		{[]byte("query: g.V()"), "not a corpus"},
		{nil, "not a corpus"},
	} {
		name := filepath.Join(t.TempDir(), "x"+storeSuffix)
		if err := os.WriteFile(name, test.content, 0o600); err != nil {
			t.Fatal(err)
		}
		err := storeOf("a").AddTo(name)
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.HasPrefix(err.Error(), name) {
			t.Errorf("want %q, got %v", test.want, err)
		}
		if now, _ := os.ReadFile(name); !bytes.Equal(now, test.content) {
			t.Errorf("%s: the file was changed", test.want)
		}
	}
}

func storeOf(files ...string) *Store {
	s := &Store{}
	for _, file := range files {
		s.Rounds = append(s.Rounds, storedRound{File: file, Cases: []model.KeptCase{{Query: "q"}}})
	}
	return s
}

func TestAFullStoreKeepsTheNewestOfEachPart(t *testing.T) {
	var a, b []string
	for i := range mostStoredRounds {
		a, b = append(a, fmt.Sprint("a", i)), append(b, fmt.Sprint("b", i))
	}
	rounds := JoinStores(storeOf(a...), storeOf(b...), storeOf(b...)).Rounds
	if len(rounds) != mostStoredRounds || rounds[0].File != "b100" || rounds[1].File != "a100" {
		t.Errorf("%d rounds, from %v", len(rounds), rounds[:2])
	}
	half := strings.Repeat("x", mostStoredBytes/2)
	if rounds := JoinStores(storeOf(half+"1", "small", half+"2")).Rounds; len(rounds) != 2 || rounds[1].File != half+"2" {
		t.Errorf("%d rounds of three fit", len(rounds))
	}
}

func TestRunsThatShareAStoreLoseNothing(t *testing.T) {
	name := StorePath(filepath.Join(t.TempDir(), "new"), model.Info{Engine: "hugegraph", Dialect: "3.5/../1"})
	var runs errgroup.Group
	for i := range 8 {
		runs.Go(func() error { return storeOf("common", fmt.Sprint(i)).AddTo(name) })
	}
	if err := runs.Wait(); err != nil {
		t.Fatal(err)
	}
	if s, err := ReadStore(name); err != nil || s.Cases() != 9 || filepath.Base(name) != "hugegraph-3.5-..-1.json.zst" {
		t.Errorf("%s has %+v, %v", name, s, err)
	}
}
