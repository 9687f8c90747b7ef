"""Record a Python solution's variables, and hand them to the problem's tracer. See docs/architecture.md."""
