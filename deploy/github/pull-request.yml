# Copy to .github/workflows/ in the engine's repository. As written, it is for the OpenSearch SQL plugin.
name: fuzzgen

on: pull_request

permissions:
  contents: read

env:
  # Pin a version: with it and the seed, every pull request gets the same cases.
  FUZZGEN: github.com/fuzzgen/fuzzgen/cmd/fuzzgen@latest
  TARGET: http://127.0.0.1:9200

jobs:
  fuzzgen:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: stable, cache: false}
      - run: go install "$FUZZGEN"
      - name: Every command in the grammar is declared
        run: fuzzgen gate --grammar .
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "21", cache: gradle}
      - name: Start the engine
        run: ./gradlew run > engine.log 2>&1 &
      - name: No fixed bug is back
        run: fuzzgen replay --target "$TARGET" --wait 20m
      - name: Nothing new is wrong
        run: fuzzgen sweep --target "$TARGET" --cases 2000 --seed 1 --no-guidance
      - if: ${{ always() && hashFiles('fuzzgen-out/summary.md') != '' }}
        run: cat fuzzgen-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: fuzzgen
          path: |
            fuzzgen-out
            engine.log
