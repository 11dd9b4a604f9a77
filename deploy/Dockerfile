# fuzzgen for URL targets. From the repository's root:
#   docker build -f deploy/Dockerfile -t fuzzgen .
FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /fuzzgen ./cmd/fuzzgen

FROM alpine:3.22
COPY --from=build /fuzzgen /usr/local/bin/fuzzgen
USER 1000
ENTRYPOINT ["fuzzgen"]
