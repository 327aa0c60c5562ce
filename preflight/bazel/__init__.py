"""Reads a Bazel command, its rc files and its workspace. No Bazel and no code of the project is run."""

from preflight.bazel.reader import Reading, read

__all__ = ["Reading", "read"]
