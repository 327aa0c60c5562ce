"""The rule language: loading, checking and evaluating rules."""
