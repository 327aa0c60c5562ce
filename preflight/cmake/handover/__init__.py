"""What the CMake hook hands over at the end of a real configure."""
