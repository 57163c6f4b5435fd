"""The `claimbook` command: one module a subcommand, which imports what it needs only when it runs."""
