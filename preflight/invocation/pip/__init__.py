"""Builds that pip, uv or `python -m build` start."""
