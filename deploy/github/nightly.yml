# Copy to .github/workflows/. Each engine gets four shards of one fresh seed, and one merged report.
name: fuzzgen nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  FUZZGEN: github.com/fuzzgen/fuzzgen/cmd/fuzzgen@latest

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 80
    strategy:
      fail-fast: false
      matrix:
        target: [hugegraph, janusgraph, tinkergraph]
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5 # for crashers/ and fuzzgen.yaml
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "11"}
      - uses: actions/setup-go@v6
        with: {go-version: stable, cache: false}
      - run: go install "$FUZZGEN"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/fuzzgen/jars
          key: fuzzgen-jars-${{ matrix.target }}
      - uses: actions/cache/restore@v4 # the corpus of the last night
        with:
          path: corpus
          key: fuzzgen-corpus-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: fuzzgen-corpus-${{ matrix.target }}-
      - name: Sweep
        env:
          TARGET: ${{ matrix.target }}
          SHARD: ${{ matrix.shard }}
        # Findings fail the merge job, once, and not each shard.
        run: |
          fuzzgen sweep --target "$TARGET" --seconds 3600 --seed "$GITHUB_RUN_ID" --shard "$SHARD/4" --corpus corpus || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.target }}-${{ matrix.shard }}
          path: fuzzgen-out
          overwrite: true
          retention-days: 3

  merge:
    needs: sweep
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        target: [hugegraph, janusgraph, tinkergraph]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: stable, cache: false}
      - run: go install "$FUZZGEN"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-${{ matrix.target }}-*
          path: shards
      - uses: actions/cache/restore@v4
        with:
          path: corpus
          key: fuzzgen-corpus-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: fuzzgen-corpus-${{ matrix.target }}-
      - run: fuzzgen merge shards/* --out fuzzgen-out --corpus corpus
      - uses: actions/cache/save@v4
        if: always() # a night with findings has a corpus too
        with:
          path: corpus
          key: fuzzgen-corpus-${{ matrix.target }}-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        run: cat fuzzgen-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report-${{ matrix.target }}
          path: fuzzgen-out
          overwrite: true
