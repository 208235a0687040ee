# NAME starts the build's version. ADDR is where `make run` listens.
NAME ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
ADDR ?= 127.0.0.1:8080
# RUN picks browser tests by name. The rest are for `make screenshots`.
RUN ?= .
SHOTS ?= bin/screenshots
SIZES ?= 360x740,1280x800
THEMES ?= light,dark

SITE = go run ./web/cmd/site -name '$(NAME)'
WASM = GOOS=js GOARCH=wasm
TOOLS = sh web/tools.sh

.PHONY: build run install dist size test lint test-unit test-fresh test-browser screenshots test-firefox test-webkit tools bench clean
.NOTPARALLEL:

build:
	$(SITE) build
	go build -o bin/ . ./solver/cmd/solve

run: build
	bin/rookery -addr '$(ADDR)'

# install, dist and size make a release build, whose compression takes about a minute.
install:
	$(SITE) release
	go install -trimpath -ldflags='-s -w' . ./solver/cmd/solve
	@go list -f 'Installed {{.Target}}' . ./solver/cmd/solve

dist:
	$(SITE) dist

size:
	$(SITE) size

test: tools lint test-unit test-browser
	@$(TOOLS) report chromium npm latex
	@$(TOOLS) languages python3 node gcc g++ javac

tools:
	@$(TOOLS) get chromium npm latex

lint:
	@files=$$("$$(go env GOROOT)/bin/gofmt" -l .) && [ -z "$$files" ] || { echo "gofmt would change: $$files"; exit 1; }
	@if grep -rn --include='*_test.go' 'rapid\.Check(' app solver web; then echo "use proptest.Check, which is seeded"; exit 1; fi
	go vet ./...
	$(WASM) go vet ./...
	go tool staticcheck ./...
	staticcheck=$$(go tool -n staticcheck) && $(WASM) "$$staticcheck" ./...
	if $(TOOLS) have npm; then cd web && npm run --silent check; fi

test-unit:
	go test $$(go list ./... | grep -v /web/e2e)

# The property tests on new seeds. A failure prints the -rapid.seed that repeats it.
test-fresh:
	ROOKERY_FRESH_SEEDS=1 go test -count=1 $$(go list ./... | grep -v /web/e2e)

# Go's test cache does not see the sources that the browser tests compile.
test-browser:
	go test -count=1 -timeout 30m ./web/e2e -run '$(RUN)'

# For example: make screenshots LINK='k=2&board=3-3' SIZES=360x740 THEMES=dark CLICK='#library'
screenshots:
	ROOKERY_SHOTS='$(SHOTS)' go test -count=1 -v ./web/e2e -run '^TestScreenshots$$' \
		-link '$(LINK)' -sizes '$(SIZES)' -themes '$(THEMES)' -click '$(CLICK)'

test-firefox test-webkit: test-%:
	@CI=true $(TOOLS) get $*
	go test -count=1 -v ./web/e2e -run 'OtherBrowser.*($(RUN))' -browser $*

bench: tools
	go test -run '^$$' -bench . ./solver/...
	go test -count=1 ./solver/cmd/solve -run KnownAnswers -slow
	go run ./solver/internal/bench
	go run ./solver/internal/bench -promises 4s -stride 3
	go test -run '^$$' -bench . -timeout 30m ./web/e2e

clean:
	rm -rf bin dist web/node_modules web/site/*
