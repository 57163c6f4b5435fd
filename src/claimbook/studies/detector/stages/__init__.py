"""One function a stage, from its inputs to its files."""
