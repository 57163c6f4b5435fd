"""The stages of the benchmark of explainers."""
