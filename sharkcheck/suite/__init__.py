"""The cross-checks of a problem, as a pytest plug-in. Start with `properties.py`, which holds the tests."""
