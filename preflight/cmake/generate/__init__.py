"""From the declared targets to the build model, as CMake's generate step goes."""
