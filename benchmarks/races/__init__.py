"""One module a family of races. Each has `RACES`, which names functions from a size and a data setting to a race."""
