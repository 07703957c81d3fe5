# Every target first builds ./.conda from environment.yml, unless that is up to date.

CONDA := $(shell command -v micromamba || command -v mamba || command -v conda)
BIN := .conda/bin
PYTHON := $(BIN)/python
READY := .conda/.ready
NBVAL := --nbval --nbval-current-env --runxfail --nbval-cell-timeout=300
NOTEBOOKS := $(wildcard notebooks/$(NB)*.ipynb notebooks/solutions/$(NB)*.ipynb)

export PATH := $(CURDIR)/$(BIN):$(PATH)
export PYTHONNOUSERSITE := 1

.PHONY: lab test unit coverage nbval test-browser portable lint notebooks bench
.NOTPARALLEL:

lab: $(READY)
	$(BIN)/workbook lab

test: unit nbval

unit: $(READY)
	$(PYTHON) -m pytest -q

# Compiled lines cannot be traced, so this runs them as Python. `unit` first trains the English components.
coverage: unit
	NUMBA_DISABLE_JIT=1 $(PYTHON) -m coverage run -m pytest -q
	$(PYTHON) -m coverage report

nbval: $(READY)
	$(if $(NOTEBOOKS),,$(error No notebook starts with "$(NB)"))
	$(PYTHON) -m pytest -q $(NBVAL) $(NOTEBOOKS)

# It needs Chromium or Chrome on the PATH, or named by CHROMIUM.
test-browser: $(READY)
	$(PYTHON) -m pytest -q -m browser tests/test_browser.py

# The stored outputs must hold with other vector instructions, one thread and another hash seed.
portable: $(READY)
	NUMBA_CPU_NAME=generic ATEN_CPU_CAPABILITY=default OMP_NUM_THREADS=1 PYTHONHASHSEED=7 $(MAKE) nbval

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

notebooks: $(READY)
	$(PYTHON) -m helpers.course.execution $(NOTEBOOKS)

bench: .conda/.bench-ready
	$(PYTHON) -m benchmarks $(NB)

$(READY): environment.yml pyproject.toml
ifeq ($(CONDA),)
	@echo "The workbook needs micromamba, mamba or conda, and none of them is on the PATH."
	@echo "Install Miniforge from https://conda-forge.org/download/, open a new terminal, and try again."
	@exit 1
endif
	if [ -d .conda/conda-meta ]; then action=update; else action=create; fi; \
	CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$(CONDA)" env $$action --prefix ./.conda --file environment.yml
	touch $@

.conda/.bench-ready: $(READY)
	$(PYTHON) -m pip install --quiet --editable ".[bench]"
	touch $@
