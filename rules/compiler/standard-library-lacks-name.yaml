summary: A source uses a part of the standard library that this compiler's library does not offer it.
each:
  group: build.groups
  name: group.unannounced_names
when: group.is_built and name.certain and not name.may_be_worked_around and name.failure_as_it_is is not None
severity: error
at: name
message: '{name.file} uses {name}, which {group.compiler.title} does not have with its {group.standard_library}'
detail: 'It says: {name.failure_as_it_is}'
fix: Use a newer compiler, or a newer standard library.
once_per: [name, group.compiler]
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {CXX: "{other}"}}
why: libstdc++ hides std::expected from clang before 19 and std::source_location before 16, and libc++ got several parts late.
symptoms:
  - pattern:
      - no (?:template|type|member) named '(?P<name>expected|format|jthread|source_location|stacktrace|to_underlying|unreachable)' in namespace 'std'
      - "'(?P<name>expected|format|jthread|source_location|stacktrace|to_underlying|unreachable)' is not a member of 'std'"
      - "'std::(?P<name>stacktrace|source_location)' has not been declared"
    kind: shared
    message: the standard library may not have std::{name}
  - pattern:
      - no (?:template|member) named '(?P<name>\w+)' in namespace 'std::ranges(?:::views)?'
      - "'(?P<name>\\w+)' is not a member of 'std::(?:ranges|views)"
    kind: shared
    message: the ranges of the standard library may not have {name}
  - pattern: use of undeclared identifier 'std'
    also: std::(?:expected|format|jthread|source_location)\b
    kind: shared
examples:
  fires:
    - given: {group: {is_built: true}, name: {certain: true, may_be_worked_around: false, failure_as_it_is: no member}}
      severity: error
  quiet:
    - given: {group: {is_built: true}, name: {certain: true, may_be_worked_around: false, failure_as_it_is: null}}
