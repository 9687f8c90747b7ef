"""An implementation that was written for 0.1.0 is still found in `impls/<problem>/`, and still fits."""

import importlib
from pathlib import Path

import pytest

from properties import replication, teen_shark
from properties.sharks import implementations
from sharkcheck.cases.lookup import problem_named

WRITTEN = Path(__file__).with_name("implementations")


@pytest.mark.parametrize(
    ("codec", "name"), [(replication.BOJ, "23290"), (teen_shark.CODEC, "19236")], ids=["23290", "19236"]
)
def test_it_is_found_and_agrees_with_the_oracle(codec, name, monkeypatch):
    problem, package = problem_named(name), codec.folder
    impls = importlib.import_module(f"impls.{package}")
    monkeypatch.setattr(impls, "__path__", [*impls.__path__, str(WRITTEN / package)])
    old = implementations.found(codec)["from-0-1-0"]
    for text in sorted(problem.samples, key=lambda text: int(problem.samples[text]))[:3]:
        assert str(old.solve(text)) == str(problem.samples[text])
        assert list(old.trace(text)) == list(problem.trace(text))
