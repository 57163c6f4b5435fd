"""Two stages for each kind of data: one reads, checks and splits it, and one fits and explains models."""
