PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest -q -n logical --maxprocesses 4 --dist worksteal
CORE := $(wildcard $(addprefix engine/dama_engine/_core/,*.py *.pxd *.h))

.PHONY: run test test-outside test-checked lint bundle package install-check online-check windows windows-check wine wine-tools clean

run: $(VENV)/app.stamp
	$(BIN)/dama $(ARGS)

test: $(VENV)/dev.stamp
	$(PYTEST) $(ARGS)

# The readers on other people's files, which are kept beside the repository.
test-outside: $(VENV)/dev.stamp
	$(BIN)/pytest -q tests/outside $(ARGS)

# The engine's tests again, on a core built with bounds checks and the undefined-behaviour sanitizer.
test-checked: build/checked/stamp
	PYTHONPATH=$(CURDIR)/build/checked $(PYTEST) tests/dama_engine $(ARGS)

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bundle: $(VENV)/dev.stamp
	$(BIN)/python packaging/build.py bundle

# The installer for this system, in dist/. ARGS=--quick compresses lightly.
package: bundle
	$(BIN)/python packaging/build.py package $(ARGS)

# Installs the packages in dist/ in a bare Debian system, and uses them there. Needs root.
install-check:
	packaging/linux/install_check.sh $(ARGS)

# Two apps and both servers, on loopback. ARGS=--app=dist/Dama/Dama checks the bundle.
online-check: $(VENV)/dev.stamp
	$(BIN)/python benchmarks/online_check.py $(ARGS)

# The Windows installer and portable zip, in dist/, made on Debian. ARGS=--quick compresses lightly.
windows: wine
	VENV=$(VENV) packaging/wine/build.sh $(ARGS)

# The tests under Wine, then the packages in use. STAGES="tests online" runs only those.
windows-check: $(if $(filter-out tests files,$(or $(STAGES),all)),windows,wine)
	PYTHONPATH=packaging $(BIN)/python -m wine.check $(STAGES)

# Windows' Python under Wine, with the libraries and the core. packaging/wine/python then runs it.
wine: wine-tools
	@$(MAKE) --no-print-directory --silent $(VENV)/dev.stamp
	VENV=$(VENV) packaging/wine/prepare.sh

wine-tools:
	packaging/wine/install_tools.sh

clean:
	rm -rf build dist $(VENV) engine/dama_engine/_core/*.so engine/dama_engine/_core/*.pyd

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Dama needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/app.stamp: pyproject.toml setup.py constraints.txt $(CORE) | $(BIN)/pip
	@echo "Installing Dama into $(VENV) and compiling its engine..."
	$(PIP) setuptools Cython
	$(PIP) --no-build-isolation --editable .
	touch $@

$(VENV)/dev.stamp: $(VENV)/app.stamp
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["dev"], sep="\n")' > $@.txt
	$(PIP) --requirement $@.txt
	touch $@

build/checked/stamp: $(VENV)/dev.stamp $(shell find engine/dama_engine resources/engine -type f -not -name '*.pyc')
	DAMA_CHECKED=1 $(BIN)/python setup.py --quiet build --build-lib build/checked --build-temp build/checked-objects --parallel 2
	touch $@
