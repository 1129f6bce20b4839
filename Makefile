PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NATIVE := $(shell find fastcore search -name '*.py' -o -name '*.pyx' -o -name '*.px[di]') setup.py
SPEED := $(addprefix benchmarks/test_,playouts.py search_speed.py connect4.py start_up.py solving.py)
GAME ?= buddyfight
BUILD_TOOLS := "setuptools>=77" "cython>=3.3,<4" "numba>=0.68,<0.69" numpy

.PHONY: hint test build lint sanitize benchmark strength profile train clean

hint: build
	@$(BIN)/deckfish analyze examples/buddyfight-midgame.yaml

test: build .venv/extra-test
	$(BIN)/pytest --quiet --numprocesses auto

build: build/native
	@$(BIN)/python -m compileall -q python

lint: build .venv/extra-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/cython-lint $(filter %.pyx %.pxd %.pxi,$(NATIVE))
	$(BIN)/mypy

# The random-game tests, on a build with bounds checks and the address and undefined-behaviour sanitizers.
sanitize: build .venv/extra-test
	DECKFISH_SANITIZE=1 $(BIN)/python setup.py --quiet build --build-base build/sanitize --build-lib build/sanitize/lib
	$(BIN)/python -m compileall -q build/sanitize/lib
	LD_PRELOAD="$$($(CC) -print-file-name=libasan.so) $$($(CC) -print-file-name=libstdc++.so)" \
		ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=8:malloc_context_size=0 PYTHONPATH=build/sanitize/lib DECKFISH_SANITIZE=1 \
		$(BIN)/pytest --quiet --capture=sys --numprocesses auto -m sanitize

benchmark: build .venv/extra-benchmark
	$(BIN)/pytest --quiet --benchmark-quiet $(or $(ONLY),$(SPEED) --chart docs/images/speed.svg)

strength: build .venv/extra-benchmark
	$(BIN)/pytest --quiet --benchmark-quiet $(or $(ONLY),benchmarks/test_strength.py benchmarks/test_calibration.py)

profile: build
	@$(BIN)/python -m benchmarks.profiling $(GAME) $(WORK)

train: build
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m training $(GAME) $(ARGS)

clean:
	rm -rf .venv build dist python/*.egg-info python/deckfish/_native/*.so

.venv/installed: pyproject.toml
	@echo "Setting up .venv and compiling; this takes a few minutes the first time." >&2
	@$(PYTHON) -m venv .venv
	@$(PIP) $(BUILD_TOOLS)
	@$(PIP) --no-build-isolation --editable .
	@touch $@

.venv/extra-%: .venv/installed
	@$(PIP) --no-build-isolation --editable ".[$*]"
	@touch $@

build/native: .venv/installed $(NATIVE)
	@$(BIN)/python setup.py --quiet build_ext --inplace >&2
	@touch $@
