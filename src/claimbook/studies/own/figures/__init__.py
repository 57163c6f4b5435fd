"""The report's figures. A name from the user's data is drawn through `labels`."""
