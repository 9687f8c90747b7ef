"""A file as its author saved it: its text, and which parts of that are code."""
