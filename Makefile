export GOTOOLCHAIN := go1.27.3
export ANNEAL_SHARED := $(abspath $(or $(ANNEAL_SHARED),../shared))

# The older encoding/json makes each program 0.3 MB smaller.
WASM := GOOS=js GOARCH=wasm GOEXPERIMENT=nojsonv2
SIMD := GOOS=js GOARCH=wasm GOEXPERIMENT=simd,nojsonv2
# Ebiten links much of the standard library that no frame calls. With no inlining there, the stage is 0.25 MB smaller.
IN_FRAMES := runtime internal/... cmp image/... iter maps math math/bits slices sync/... syscall/js
LEAN := -gcflags=std=-l $(foreach package,$(IN_FRAMES),-gcflags=$(package)=)
LANGUAGES := $(sort $(notdir $(wildcard web/text/*)))
BUILD := go build -trimpath -ldflags='-s -w -X "anneal/core/scenario.languages=$(LANGUAGES)"'
PACKAGES := web/node_modules/.package-lock.json
BIN := web/node_modules/.bin

.PHONY: run site dist test lint test-go test-browser bench format docs browser

run: site
	node scripts/serve.mjs

site: $(PACKAGES)
	mkdir -p web/build
	$(SIMD) $(BUILD) -o web/build/engine.wasm ./wasm/engine
	$(WASM) $(BUILD) $(LEAN) -o web/build/stage.wasm ./wasm/stage
	go run ./scripts/table > web/build/scenes.json
	node scripts/build.mjs

dist: site
	node scripts/zip.mjs

test: lint test-go test-browser

lint: $(PACKAGES)
	@unformatted=$$("$$(go env GOROOT)/bin/gofmt" -l core wasm scripts) && test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	go vet ./...
	$(SIMD) go vet ./...
	go build -o web/build/staticcheck honnef.co/go/tools/cmd/staticcheck
	web/build/staticcheck ./...
	$(SIMD) web/build/staticcheck ./...
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc -p web

# The linters have run vet. Go's wasm runtime has little room for environment variables, so it gets only these.
test-go:
	go test -vet=off -tags checked ./...
	$(SIMD) go test -vet=off -exec "env -i 'PATH=$$PATH' 'ANNEAL_SHARED=$$ANNEAL_SHARED' node --stack-size=8192 '$$(go env GOROOT)/lib/wasm/wasm_exec_node.js'" ./core/...

test-browser: site browser
	$(BIN)/playwright test -c web

bench: site browser
	node scripts/bench.mjs

format: $(PACKAGES)
	go fmt ./...
	$(WASM) go fmt ./wasm/...
	$(BIN)/biome check --write

docs: site
	node scripts/reference.mjs

browser: $(PACKAGES)
	node scripts/browser.mjs

$(PACKAGES): web/package.json web/package-lock.json
	cd web && npm ci --ignore-scripts
