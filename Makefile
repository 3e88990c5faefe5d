PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint docs bench stalls soak tournament forecasts hand-offs look-up rounds

demo: .venv/.demo
	$(BIN)/redline demo

run: .venv/.run
	$(BIN)/redline run

test: .venv/.dev
	$(BIN)/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.dev
	$(BIN)/python -m docs.generate

bench: .venv/.dev
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.storage

stalls: .venv/.dev
	$(BIN)/python -m benchmarks.stalls

soak: .venv/.dev
	$(BIN)/python -m benchmarks.soak
	$(BIN)/python -m benchmarks.monkey

tournament: .venv/.dev
	$(BIN)/python -m benchmarks.tournament

forecasts: .venv/.dev
	$(BIN)/python -m benchmarks.forecasts

rounds: .venv/.dev
	$(BIN)/python -m benchmarks.rounds

look-up: .venv/.dev
	$(BIN)/python -m benchmarks.look_up

hand-offs: .venv/.dev
	$(BIN)/python -m benchmarks.hand_offs

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

.venv/.demo .venv/.dev: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet -c constraints.txt -e ".[$*]"
	touch $@
