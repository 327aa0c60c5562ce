summary: One target is compiled with sanitizers that exclude each other.
each:
  group: build.groups
  flag: group.refused_flags
when: 'group.is_built and startswith(flag.text, "-fsanitize=") and matches(flag.reason, "incompatible with|not allowed with")'
severity: error
at: flag
message: '{flag} asks for sanitizers that {flag.by.title} cannot combine: {flag.reason}'
fix: Turn on one of the address, thread and memory sanitizers, and use another build folder for each of the others.
once_per: [flag]
supersedes: [compiler-rejects-flag, linker-rejects-flag]
why: The address, thread and memory sanitizers each lay out the program's memory in their own way.
symptoms:
  - pattern: -fsanitize=(?P<one>[\w-]+). (?:is incompatible|not allowed) with .-fsanitize=(?P<other>[\w-]+)
    message: the {one} and {other} sanitizers exclude each other
examples:
  fires:
    - given: {group: {is_built: true}, flag: {text: -fsanitize=thread, reason: is incompatible with -fsanitize=address}}
      severity: error
  quiet:
    - {given: {group: {is_built: true}, flag: {text: -fsanitize=memory, reason: unrecognized argument}}}
