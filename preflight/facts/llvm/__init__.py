"""Facts about the tools, libraries and bitcode of LLVM."""
