"""Finds the seed cases of the built-in problems: inputs that reach rare events and extreme sizes."""
