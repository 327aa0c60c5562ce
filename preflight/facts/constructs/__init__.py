"""Code that a compiler takes only with some flag, standard, GPU architecture or toolkit."""
