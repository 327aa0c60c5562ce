"""Works out what Starlark files declare from their syntax tree. What it cannot follow is unknown."""
