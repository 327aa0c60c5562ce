"""CMake's searches for files, programs, libraries and packages."""
