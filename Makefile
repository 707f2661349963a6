# `make play` and `make test` install what they need into .venv, the first time they run.

PYTHON ?= $(firstword $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; \
	do $$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done))
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# The tests start Torreón many times, and would compile it afresh each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test quick test-platforms check check-python check-web programs types walk web

play: .venv/play-ready
	$(BIN)/torreon $(ARGS)

test: check
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

# The rules, the table, records and words, for the loop of editing and testing.
quick: .venv/test-ready
	$(BIN)/pytest --numprocesses auto --dist worksteal --quiet -m "not slow and not browser" \
		tests/games tests/house tests/table tests/records tests/language $(ARGS)

# WebKit, Firefox, Wine, wheels and the oldest libraries: see CONTRIBUTING.md.
test-platforms: .venv/test-ready programs
	@sh tools/install-platforms
	$(BIN)/pytest tests/platforms/elsewhere -o python_files='check_*.py' --timeout 1800 $(ARGS)

check:
	@$(MAKE) --no-print-directory --jobs=2 check-python check-web

check-python: .venv/test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-web: programs
	@if [ -d node_modules ]; then npm run --silent check; \
	else echo "Skipped the checks of the front end: they need npm."; [ "$$CI" != true ]; fi

SEEDS ?= 1-20
PRESSES ?= 160
HOSTS ?= server site
walk: .venv/test-ready programs
	$(BIN)/python -m tests.web.walker --seeds $(SEEDS) --presses $(PRESSES) --hosts $(HOSTS)

# Bundles web/ again after each edit. `npm run build` does it once.
web: programs
	npm run --silent watch

types: .venv/play-ready
	$(BIN)/python tools/wire_types.py

programs:
	@sh .ci/install-programs

.venv/pyvenv.cfg:
	@test -n "$(PYTHON)" || { echo "Torreón needs Python 3.11 or later."; exit 1; }
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/play-ready: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	@echo "Installing Torreón into .venv. This takes about a minute, once."
	$(INSTALL) --editable .
	@$(INSTALL) --only-binary llvmlite,numba,numpy,scipy --editable '.[lab]' 2>.venv/lab.log || \
		echo "Torreón will play without solving and simulating, which could not be installed" \
			"here. .venv/lab.log says why; delete .venv/play-ready to try again."
	@touch $@

.venv/test-ready: pyproject.toml constraints.txt requirements-dev.txt | .venv/pyvenv.cfg
	$(INSTALL) uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt \
		--editable '.[all]' --requirement requirements-dev.txt
	@touch $@ .venv/play-ready
