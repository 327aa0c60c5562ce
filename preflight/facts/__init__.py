"""Typed, documented observations of a build and its machine: the vocabulary of the rules."""
