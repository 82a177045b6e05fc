# PYTHON=… names the Python to use. Otherwise it is the first of these that is new enough.
PYTHONS := python3 python $(addprefix python3.,16 15 14 13 12 11) /usr/bin/python3 "py -3"
NEW_ENOUGH := import sys; sys.version_info >= (3, 11) or sys.exit(1)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
TRANSLATIONS := $(notdir $(wildcard dmtutor/locale/??))

.PHONY: run test lint docs translations validate bench weka FORCE

run: .venv/has-base
	@$(BIN)/dmtutor practice

test: .venv/has-test
	$(BIN)/python -m pytest -n auto --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

docs: .venv/has-base
	$(BIN)/python -m tools.method_index

translations: .venv/has-base
	$(BIN)/python -m tools.translations

validate: .venv/has-base
	DMTUTOR_LANG=en $(BIN)/dmtutor validate
	for language in $(TRANSLATIONS); do \
	  DMTUTOR_LANG=$$language $(BIN)/dmtutor validate --seeds 2 || exit; \
	done

bench: .venv/has-test .venv/has-bench
	$(BIN)/python -m benchmarks.run $(ONLY)

weka: .venv/has-test
	$(BIN)/python -m benchmarks.weka $(if $(TABLES),--tables $(TABLES))

# One stamp for each set of extras, so that a student installs only what the tutor needs.
.venv/has-%: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".$(if $(filter base,$*),,[$*])"
	@touch $@

# A .venv is made again if its Python is too old, is gone or has no pip. It is removed only once a
# Python is found that can replace it.
WORKS := $(BIN)/python -c '$(NEW_ENOUGH); import importlib.util as u; assert u.find_spec("pip")'
.venv/pyvenv.cfg: $(if $(shell $(WORKS) >/dev/null 2>&1 && echo yes),,FORCE)
	@for python in $(if $(PYTHON),"$(PYTHON)",$(PYTHONS)); do \
	  $$python -c '$(NEW_ENOUGH)' >/dev/null 2>&1 || continue; \
	  echo "$$python -m venv .venv"; \
	  rm -rf .venv; \
	  $$python -m venv .venv && exit 0; \
	  rm -rf .venv; \
	  failed=$$python; \
	done; \
	if [ -n "$$failed" ]; then \
	  echo "$$failed could not make .venv. On Debian or Ubuntu, install python3-venv."; \
	else \
	  echo "dmtutor needs Python 3.11 or newer, $(if $(PYTHON),and $(PYTHON) is older or missing,and none was found)."; \
	  echo "Install one from python.org, or name yours: make run PYTHON=/path/to/python3"; \
	fi >&2; \
	exit 1
