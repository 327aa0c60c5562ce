"""Names the rule behind a failure that has already happened, from the build's log."""
