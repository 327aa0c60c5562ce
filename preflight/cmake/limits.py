"""Where the reading of a CMake project stops. docs/limits.md states these."""

STEPS = 3_000_000  # commands run, plus one for each kilobyte of text that they make
LOOP_ROUNDS = 100_000
DEPTH = 600  # calls, includes and blocks inside one another
VALUE_LENGTH = 8 << 20
FILE_COMMANDS = 100_000
MEMORY = 700 << 20

# Processor time. A large project earns more with its text, so that a few lines cannot use the time that LLVM needs.
SECONDS = 3.0
SECONDS_PER_CHARACTER = 1 / 12_000
OUTSIDE_SHARE = 0.25  # of that, for the modules of CMake and of packages
MOST_SECONDS = 120.0
STRETCH_SECONDS = 8.0  # of that, between one new file and the next
RULE_SECONDS = 4.0  # for the rules, on top of what the reading can spare

# The processor time of the tools that a loop starts. The first from each place in the project is free.
CHECK_SECONDS = 2.0  # past it, what a Check* module would compile in a loop is unknown
TOOL_SECONDS = 3.0
CHECKS = 2_000
