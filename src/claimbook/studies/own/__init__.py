"""A finished report on a user's own table or image folder. See docs/own-report.md."""
