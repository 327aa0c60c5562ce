"""Facts about linking and loading."""
