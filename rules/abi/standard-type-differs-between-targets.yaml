summary: A header has a class of its own under one C++ standard and a standard type under another, and two targets take it under different ones.
each:
  target: build.targets
  group: target.link.own_groups if target.kind == "executable" else []
let:
  call: target.link.call_across_standards(group)
  newer: group.standard if group.standard_year > call.group.standard_year else call.group.standard
when: call is not None and target.link.checks_symbols
severity: error
at: group.standard_source if group.requested_standard is None else group.requested_standard
message: '{group} is compiled as C++{group.standard}, and {call.group} as C++{call.group.standard}, where {call}() takes another type'
detail: Everything compiles, and then the link fails on {call}.
fix:
  - {when: 'build.system == "bazel"', text: 'Give all targets one standard, with --{"host_" if group.for_tools else ""}cxxopt=-std=c++{newer}'}
  - {text: 'Give all targets one standard, with -DCMAKE_CXX_STANDARD={newer}, and drop any lower one that a target sets.'}
once_per: [call.group]
remedies:
  - {when: 'build.system == "cmake"', define: {CMAKE_CXX_STANDARD: "{newer}"}}
  - {when: 'build.system == "bazel"', flags: {CXX: "-std=c++{newer}"}}
why: A target's own standard does not reach the libraries that it links, and the type is a part of a function's symbol.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?!std::)[\w:]+\(.*(?:view|optional|span)\b'
    kind: shared
sources: [https://github.com/abseil/abseil-cpp/issues/1756]
examples:
  fires:
    - given:
        build: {system: bazel}
        target: {link: {checks_symbols: true, call_across_standards: {text: Log, group: {standard: "14", standard_year: 2014}}}}
        group: {standard: "17", standard_year: 2017, for_tools: false}
      fix: -std=c++17
  quiet:
    - given: {target: {link: {call_across_standards: null}}, group: app}
