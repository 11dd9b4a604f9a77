package grammar

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar/internal/g4"
)

// checkouts says where a repository keeps the grammar that its server uses. OpenSearch SQL has
// two more of the same name, and other languages beside PPL.
var checkouts = []string{
	"ppl/src/main/antlr/OpenSearchPPLParser.g4",
	"src/main/antlr/OpenSearchPPLParser.g4",
	"gremlin-language/src/main/antlr4/Gremlin.g4",
	"src/main/antlr4/Gremlin.g4",
}

// Load reads a grammar from a .g4 or .interp file, a jar that holds .interp files, a saved answer of
// the _grammar endpoint (.json), a folder that holds one grammar, or the root of a checkout of
// OpenSearch SQL or TinkerPop.
func Load(file string) (*Grammar, error) {
	info, err := os.Stat(file)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		if file, err = find(file); err != nil {
			return nil, err
		}
	}
	switch filepath.Ext(file) {
	case ".g4":
		return compile(file, readFile)
	case ".interp":
		return loadInterp(file, readFile)
	case ".jar", ".zip":
		return loadJar(file)
	case ".json":
		data, err := readFile(file)
		if err != nil {
			return nil, err
		}
		return FromBundle(file, data)
	}
	return nil, fmt.Errorf("%s: not a grammar; want a .g4, .interp, .jar or .json file, or a folder", file)
}

// Compile reads one combined grammar from its text. name is what errors call it.
func Compile(name, text string) (*Grammar, error) {
	return compile(name, func(file string) ([]byte, error) {
		if file != name {
			return nil, fmt.Errorf("%s: needs %s, so it must be loaded from a file", name, file)
		}
		return readLimited(name, strings.NewReader(text))
	})
}

func compile(file string, read func(string) ([]byte, error)) (*Grammar, error) {
	compiled, err := g4.Compile(file, read)
	if err != nil {
		return nil, err
	}
	return build(compiled, -1)
}

// find picks the main file of the grammar in a folder.
func find(dir string) (string, error) {
	for _, known := range checkouts {
		if _, err := os.Stat(filepath.Join(dir, known)); err == nil {
			return filepath.Join(dir, known), nil
		}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var sources, interps, imported []string
	for _, entry := range entries {
		name := entry.Name()
		if isParserInterp(name) {
			interps = append(interps, name)
		} else if filepath.Ext(name) == ".g4" {
			text, err := readFile(filepath.Join(dir, name))
			if err != nil {
				return "", err
			}
			lexer, imports := g4.IsLexer(text)
			if imported = append(imported, imports...); !lexer {
				sources = append(sources, name)
			}
		}
	}
	sources = slices.DeleteFunc(sources, func(name string) bool { return slices.Contains(imported, strings.TrimSuffix(name, ".g4")) })
	if len(sources) == 0 {
		sources = interps
	}
	name, err := theOne(dir, sources, "a parser's .g4 or .interp file, and is not a checkout of OpenSearch SQL or TinkerPop")
	return filepath.Join(dir, name), err
}

func theOne(place string, names []string, wanted string) (string, error) {
	switch len(names) {
	case 0:
		return "", fmt.Errorf("%s: does not hold %s", place, wanted)
	case 1:
		return names[0], nil
	}
	return "", fmt.Errorf("%s: holds several grammars (%s); name one file", place, strings.Join(names, ", "))
}

func loadJar(file string) (*Grammar, error) {
	jar, err := zip.OpenReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	defer jar.Close()
	var names []string
	for _, entry := range jar.File {
		if isParserInterp(entry.Name) {
			names = append(names, entry.Name)
		}
	}
	name, err := theOne(file, names, ".interp files; use the sources jar")
	if err != nil {
		return nil, err
	}
	return loadInterp(file+"!"+name, func(entry string) ([]byte, error) {
		return readAll(entry, func() (fs.File, error) { return jar.Open(path.Clean(strings.TrimPrefix(entry, file+"!"))) })
	})
}

func readFile(file string) ([]byte, error) {
	return readAll(file, func() (fs.File, error) { return os.Open(file) })
}

func readAll(name string, open func() (fs.File, error)) ([]byte, error) {
	f, err := open()
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return readLimited(name, f)
}

func readLimited(name string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > MaxFileSize {
		return nil, errTooLarge(name)
	}
	return data, nil
}

func errTooLarge(name string) error {
	return fmt.Errorf("%s: larger than %d MiB", name, MaxFileSize>>20)
}
