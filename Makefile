# Flags for sweep, adequacy and bench, as in: make sweep FLAGS='--target janusgraph'
FLAGS ?=
LINTER = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: build sweep test lint dist adequacy bench

build:
	go build -o bin/ ./cmd/fuzzgen

# Exit status 1 means that the sweep found something new, which is its job.
sweep: build
	bin/fuzzgen sweep --seconds 60 $(FLAGS) || [ $$? -eq 1 ]

# One package at a time, since most of them start an engine.
test:
	go test -p 1 -timeout 20m ./...

lint: bin/golangci-lint
	go vet ./...
	bin/golangci-lint run

bin/golangci-lint:
	GOBIN="$(CURDIR)/bin" go install $(LINTER)

# Both take FLAGS=--help. docs/speed.md has the method.
adequacy bench: build
	go build -o bin/ ./internal/$@
	bin/$@ $(FLAGS)

dist:
	go run ./internal/dist
