"""Benchmarks. A module with a `run(reference)` function is one; the others serve them."""
