"""New projects: the files that all share, and each kind of report."""
