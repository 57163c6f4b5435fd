"""Our methods timed beside the libraries' stock calls. `make bench` runs them."""
