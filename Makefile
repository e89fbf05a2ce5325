PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint programs bench

run: .venv/run.stamp
	@$(BIN)/cardtable serve $(ARGS)

test: lint programs
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/dev.stamp programs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@if [ -x node_modules/.bin/tsc ]; then node_modules/.bin/tsc; \
	else echo "SKIPPED: without Node, the page's types are not checked"; fi

programs: .venv/dev.stamp
	@sh .ci/install-programs

bench: .venv/bench.stamp
	$(BIN)/python benchmarks/hokm.py
	$(BIN)/python benchmarks/engine.py
	$(BIN)/python benchmarks/replay.py
	$(BIN)/python benchmarks/evaluator.py
	$(BIN)/python benchmarks/bots.py
	$(BIN)/python benchmarks/import_time.py
	$(BIN)/python benchmarks/load.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/%.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
