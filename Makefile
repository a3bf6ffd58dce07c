PYTHON ?= python3
SHARED ?= ../shared
BIN := .venv/bin
LOWEST := build/lowest
PACKAGES := grammar compiler runtime verify cli flows

.PHONY: run test lowest lint types conformance bench model clean

run: .venv/base
	@$(BIN)/flowc compile flows/bank -o build/bank
	@$(BIN)/flowc chat flows/bank

test: .venv/dev
	$(BIN)/pytest -q -n auto

# The tests again, with each dependency at its lower bound. The test tools have none, so they are added afterwards.
lowest: .venv/dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable '.[all]'
	$(BIN)/uv pip install --quiet --python $(LOWEST) --editable '.[dev]'
	$(LOWEST)/bin/pytest -q -n auto

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# mypy needs the folders on disk under their import names.
types: .venv/dev
	@mkdir -p build/types/flowc
	@for package in $(PACKAGES); do ln -sfn ../../../$$package build/types/flowc/$$package; done
	MYPYPATH=build/types $(BIN)/mypy --strict -p flowc -p training

conformance: .venv/dev
	$(BIN)/python -m tests.conformance $(SHARED) $(ONLY)

bench: .venv/dev
	$(BIN)/python -m bench --shared $(SHARED) $(ONLY)

model: | $(BIN)/python
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[training]' </dev/null
	$(BIN)/python -m training $(SHARED)/understanding/open $(PARTS)

clean:
	rm -rf .venv build dist *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml | $(BIN)/python
	@echo "Installing flowc into .venv ..." >&2
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable . </dev/null
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	@echo "Installing flowc and its test tools into .venv ..." >&2
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]' </dev/null
	@touch $@ .venv/base
