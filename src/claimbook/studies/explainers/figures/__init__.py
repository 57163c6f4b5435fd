"""The figures of the benchmark of explainers."""
