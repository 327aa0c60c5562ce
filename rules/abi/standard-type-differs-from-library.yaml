summary: A library's header gives a function other types under another C++ standard, and the library was built under that one.
each:
  target: build.targets
  library: target.libraries
  group: target.link.groups
let:
  call: library.call_with_stand_in(group)
  place: group.standard_source if group.requested_standard is None else group.requested_standard
when: call is not None and target.link.checks_symbols
severity: error
at: place
message: '{group} is compiled as C++{group.standard}, and {library.described} was built under another standard, where {call}() takes another type'
detail: Everything compiles, and then the link fails on {call}.
fix: Rebuild {library.name} with -DCMAKE_CXX_STANDARD={group.standard}, or compile {group} under the library's standard.
once_per: [library.path]
remedies:
  # A lower standard could break the project's own code.
  - each: {standard: '["17", "20"]'}
    when: group.standard_year < 2020 and standard != group.standard
    replace: group.requested_standard
    with: "{standard}"
why: >
  Many libraries have a string_view, an optional or a span of their own for older standards, and use the standard one where
  there is one. That changes the symbol of every function that takes it.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?!std::)(?P<symbol>[\w:]+)\(.*(?:view|optional|span|source_location)\b'
    kind: usual
    message: '{symbol} may have been built under another C++ standard, with another type for its parameter'
    fix: Build the library and its user under the same standard.
sources: [https://github.com/abseil/abseil-cpp/issues/634]
examples:
  fires:
    - given: {build: {system: cmake}, target: {link: {checks_symbols: true}}, library: {call_with_stand_in: Width}, group: app}
  quiet:
    - given: {build: {system: cmake}, library: {call_with_stand_in: null}, group: app}
