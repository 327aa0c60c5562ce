"""Stops builds that are certain to fail, before the first file compiles."""
