"""Where the reading of a CMake project stops. docs/limits.md states these."""

STEPS = 3_000_000  # commands run, plus one for each kilobyte of text that they make
LOOP_ROUNDS = 100_000
DEPTH = 600  # calls, includes and blocks inside one another
VALUE_LENGTH = 8 << 20
FILE_COMMANDS = 100_000
MEMORY = 700 << 20

# Processor time. A large project earns more with its text, so that a few lines cannot use the time that LLVM needs.
SECONDS = 5.0
SECONDS_PER_CHARACTER = 1 / 12_000
MOST_SECONDS = 120.0
RULE_SECONDS = 3.0  # for the rules, on top of what the reading has left

# The processor time of the tools that a loop starts. The first from each place in the project is free.
CHECK_SECONDS = 3.0  # past it, what a Check* module would compile in a loop is unknown
TOOL_SECONDS = 4.5
CHECKS = 2_000
