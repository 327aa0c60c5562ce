"""From what the user typed to the build that it starts."""
