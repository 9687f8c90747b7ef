import pytest

from sharkcheck.checking import causes, triage


@pytest.fixture
def no_diagnosis(monkeypatch):
    """For tests of the verdict alone. The search for a cause takes longer than the rest."""
    monkeypatch.setattr(causes, "causes_of", lambda *_: causes.Causes(None, ()))


@pytest.fixture
def no_shrinking(monkeypatch):
    monkeypatch.setattr(triage, "SHRINK_SECONDS", 0)
