# `make run PYTHON=/path/to/python` chooses the Python that a new .venv is made with.
BIN := .venv/bin
# The tests start hundreds of programs, each of which would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run scene node test lint lint-python lint-page programs bench blueprint reference FORCE

run: .venv/run.stamp
	@$(BIN)/cardtable serve $(ARGS)

scene: node .venv/run.stamp
	@sh examples/babylon/build
	@$(BIN)/python examples/babylon/serve.py $(ARGS)

node:
	@command -v node >/dev/null && command -v npm >/dev/null || { echo \
	"make scene needs Node and npm, which were not found. Install Node 20.19 or later." >&2; exit 1; }

test: lint
	@sh .ci/install-browser
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# On a fresh machine, the system's programs install while pip and mypy work.
lint: .venv/pyvenv.cfg
	@$(MAKE) --no-print-directory --jobs=2 lint-page lint-python

lint-python: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: programs
	@if [ -x node_modules/.bin/tsc ]; then node_modules/.bin/tsc && \
	node .ci/browsers/lint.js src/cardtable/web && \
	npm --prefix npm run --silent build && npm --prefix npm run --silent check; \
	else echo "SKIPPED: without Node, the page's types and browsers are not checked"; fi

programs:
	@sh .ci/install-programs

# Every benchmark runs, and any missed target fails the whole.
bench: .venv/bench.stamp
	@missed=0; for script in benchmarks/*.py; do \
	echo "== $$script"; $(BIN)/python $$script || missed=1; done; exit $$missed

# Stop it at any time: it goes on from build/training.npz.
blueprint: .venv/fast.stamp
	$(BIN)/python -m cardtable.fast.training $(ARGS)

reference: .venv/dev.stamp
	$(BIN)/python docs/reference/build.py build/reference

# The script runs every time. It leaves a sound .venv alone, so nothing is installed again.
.venv/pyvenv.cfg: FORCE
	@PYTHON="$(PYTHON)" sh .ci/make-venv

.venv/run.stamp: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/%.stamp: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --no-compile --editable '.[$*]'
	@touch $@
