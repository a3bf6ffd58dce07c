"""Benchmarks. Each module here with a `measure(shared: Path)` yields the rows of one table."""
