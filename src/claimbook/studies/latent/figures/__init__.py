"""From result files to figures and controls."""
