"""`python -m claimbook` is the `claimbook` command."""

from claimbook.cli.main import main

main()
