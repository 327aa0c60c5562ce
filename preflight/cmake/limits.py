"""Where the reading of a CMake project stops. docs/limits.md states these."""

STEPS = 1_500_000  # commands run, plus one for each kilobyte of text that they make
LOOP_ROUNDS = 100_000
DEPTH = 600  # calls, includes and blocks inside one another
VALUE_LENGTH = 8 << 20
