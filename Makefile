# Each command installs what it needs into .venv, with no program but Python and the shell.
# On Windows, see the README for the same steps without make.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: example test lint

example: .venv/installed-example
	$(BIN)/sharkcheck check examples/replication/solution.py

test: .venv/installed-test
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

.venv/installed-test: EXTRA := [test]
.venv/installed-dev: EXTRA := [dev]
.venv/installed-%: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".$(EXTRA)"
	@echo > $@
