"""What a reviewer asks of a project: provenance, recomputation, faults and differences. See docs/commands.md."""
