"""A C++ toolchain that the workspace defines itself."""
