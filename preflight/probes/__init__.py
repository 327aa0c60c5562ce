"""Named questions with typed answers. One that fails or times out raises Unknown, with the reason."""
