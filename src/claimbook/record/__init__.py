"""The published run: its format, and how it is written, resumed and read. See docs/record.md."""
