# Each target wraps one `grader` command. The first run sets up .venv.
PYTHON ?= python3
BIN := .venv/bin
GRADER := $(BIN)/grader
STUDENT ?=
EXERCISE ?= n_reines
SOURCE ?= submissions
COURSE ?= course
ARGS ?=
SKELETONS := $(foreach folder,$(wildcard exercises/*),$(folder)/$(notdir $(folder)).py)
LINTED := . $(filter-out $(SKELETONS),$(wildcard exercises/*/*.py))

.PHONY: app grade grade-all check sheet site build verify test lint pins runtime test-browser lint-js
.PHONY: wine bench bench-class bench-laws bench-mends bench-copies bench-imports bench-app
.PHONY: bench-variants bench-site bench-speed

app: .venv/installed
	@$(GRADER) app "$(COURSE)" $(ARGS)

grade: .venv/installed
	@$(GRADER) grade "$(SOURCE)" $(if $(STUDENT),--student "$(STUDENT)") $(ARGS)

grade-all: .venv/installed
	@$(GRADER) grade "$(SOURCE)" --out results $(ARGS)

check: .venv/installed
	@$(GRADER) check $(if $(FILE),"$(FILE)") $(ARGS)

sheet: .venv/installed
	@$(GRADER) sheet "$(EXERCISE)" $(ARGS)

site: .venv/installed
	@$(GRADER) site --serve $(ARGS)

build: .venv/installed
	@$(GRADER) build $(ARGS)

verify: .venv/installed
	@$(GRADER) verify $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check $(LINTED)
	$(BIN)/ruff format --check $(LINTED)
	$(BIN)/mypy
	$(BIN)/lint-imports

# ARGS="--nbgrader .venv/nbgrader" adds nbgrader, in an environment of its own.
bench: .venv/installed
	$(BIN)/python benchmarks/peers.py $(ARGS)

bench-speed: .venv/installed
	$(BIN)/python benchmarks/speed.py $(ARGS)

bench-class: .venv/installed
	$(BIN)/python benchmarks/classroom.py $(ARGS)

bench-laws: .venv/installed
	$(BIN)/python benchmarks/laws.py

bench-mends: .venv/installed
	$(BIN)/python benchmarks/mending.py $(ARGS)

bench-copies: .venv/installed
	$(BIN)/python benchmarks/real_classes.py $(ARGS)

bench-imports: .venv/installed
	$(BIN)/python benchmarks/importing.py $(ARGS)

bench-app: .venv/installed
	$(BIN)/python benchmarks/app.py $(ARGS)

bench-variants: .venv/installed
	$(BIN)/python benchmarks/variants.py

bench-site: .venv/installed-dev runtime/pyodide/pyodide-lock.json
	$(BIN)/python benchmarks/site_pages.py

wine: .venv/installed
	scripts/wine.sh .venv/wine

# These three need Node. `runtime` prepares the folder for `grader site --runtime runtime`;
# PYODIDE=DIR takes scipy, pandas and matplotlib too, from a full release of Pyodide.
runtime: .venv/installed node_modules/installed
	$(BIN)/python scripts/runtime.py $(if $(PYODIDE),--pyodide "$(PYODIDE)")

# It needs Chromium too, and fails where `make test` skips.
test-browser: .venv/installed-dev runtime/pyodide/pyodide-lock.json
	GRADER_BROWSER=1 $(BIN)/pytest -n auto --dist worksteal tests/site/browser tests/app/browser $(ARGS)

lint-js: node_modules/installed
	npm run --silent lint

# Pins what .venv holds. To upgrade, empty constraints.txt and delete .venv first.
pins: .venv/installed-dev
	$(BIN)/pip list --format=freeze --exclude-editable --exclude pip --exclude setuptools > constraints.txt

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Il faut Python 3.11 ou plus récent : make PYTHON=python3.11")'
	@echo "Installation dans .venv (une seule fois)..." >&2
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --constraint constraints.txt --editable . >&2
	@$(BIN)/python -m compileall -q grader
	@touch $@

.venv/installed-dev: .venv/installed
	@$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]" >&2
	@touch $@

runtime/pyodide/pyodide-lock.json: package-lock.json scripts/runtime.py
	@$(MAKE) runtime

node_modules/installed: package.json package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts
	@touch $@
