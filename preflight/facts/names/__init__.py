"""Names that a source uses, and that nothing which it reads declares."""
