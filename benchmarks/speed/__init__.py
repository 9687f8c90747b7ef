"""Every speed target, measured side by side in one run. See docs/measurements.md."""
