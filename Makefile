# `make` sets up and builds the site; `make STUDY=adv` builds one study. See docs/setup.md.

PYTHON ?= python3
ACTIVATE := . .venv/bin/activate
STUDIES := $(patsubst report/%/claims.yaml,%,$(wildcard report/*/claims.yaml))

ifneq ($(STUDY),)
ifneq ($(STUDY),$(firstword $(filter $(STUDIES),$(STUDY))))
$(error Unknown study '$(STUDY)'. The folders in report/ that hold a claims.yaml: $(or $(STUDIES),none))
endif
STAGES := --glob '$(STUDY)-*'
PAGES := report/$(STUDY)
endif

.PHONY: all site pdf publish paper bench setup test test-e2e lint lock

all: setup
	$(ACTIVATE) && dvc repro $(STAGES) && quarto render $(PAGES)

# The record is what gets published. Until it is whole, a build of this folder is.
site: setup
	$(ACTIVATE) && profile=$$(python -m claimbook.record.profile) && \
		if [ "$$profile" ]; then quarto render --profile "$$profile"; else dvc repro && quarto render; fi

pdf: site
	$(ACTIVATE) && python -m claimbook.publish.pdf

publish: pdf
	$(ACTIVATE) && python -m claimbook.publish.deploy

paper: setup
	$(ACTIVATE) && exec claimbook record $(if $(SCALE),--scale $(SCALE)) $(if $(DATA),--data $(DATA)) \
		$(if $(STUDY),--only '$(STUDY)-*') $(if $(REDO),--redo '$(REDO)')

bench: setup
	$(ACTIVATE) && python -m benchmarks $(if $(DATA),--data $(DATA))

# The sample writer is quick and writes only missing files, so it runs every time.
setup: .venv/project.stamp .venv/bin/quarto
	.venv/bin/python -m claimbook.data.sample data

test: setup
	$(ACTIVATE) && pytest

test-e2e: all
	$(ACTIVATE) && pytest -m e2e

lint: .venv/project.stamp
	$(ACTIVATE) && ruff check && ruff format --check && mypy && lint-imports

# uv keeps the pins that are already in the lock.
lock: .venv/venv.stamp
	@$(ACTIVATE) && command -v uv >/dev/null || { echo "make lock needs uv: .venv/bin/pip install uv" >&2; exit 1; }
	$(ACTIVATE) && uv pip compile pyproject.toml --extra methods --extra dev --universal --python-version 3.11 \
		--custom-compile-command 'make lock' --quiet --output-file requirements.lock

# Each set-up step writes its target last, so an interrupted one runs again.
.venv/venv.stamp:
	@"$(PYTHON)" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' || { \
		echo "claimbook needs Python 3.11 to 3.13, and '$(PYTHON)' is not. Name one: make PYTHON=python3.11" >&2; exit 1; }
	"$(PYTHON)" -m venv .venv
	touch $@

.venv/packages.stamp: requirements.lock .venv/venv.stamp
	.venv/bin/python -m pip install --no-deps --requirement requirements.lock
	touch $@

.venv/project.stamp: pyproject.toml .venv/packages.stamp
	.venv/bin/python -m pip install --no-deps --editable .
	touch $@

.venv/bin/quarto: src/claimbook/publish/install_quarto.py | .venv/project.stamp
	.venv/bin/python -m claimbook.publish.install_quarto
