"""Our own study: every attribution method on common measures."""
