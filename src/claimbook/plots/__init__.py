"""One function for each kind of result. Each takes a tidy table, or arrays for maps, and returns a figure."""
