"""Reads a CMake project as CMake would, without running it: sometimes unknown, never wrong."""

from preflight.cmake.reader import Configuration, read

__all__ = ["Configuration", "read"]
