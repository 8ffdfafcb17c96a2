"""Measures the built game beside stock PyScript: `python -m tools.benchmark`."""
