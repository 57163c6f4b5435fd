"""What the search stage measures, one question a file."""
