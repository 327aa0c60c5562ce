summary: Code that uses libc++ passes standard types to code that uses libstdc++, or the other way round.
each:
  target: build.targets
  boundary: target.boundaries
let:
  user: boundary.user
  other: boundary.library or boundary.provider
  theirs: boundary.library.standard_libraries if boundary.library is not None else [boundary.provider.standard_library]
  call: boundary.call_with("std")
when: len(theirs) > 0 and user.standard_library not in theirs and (call is not None or boundary.interface_has("std"))
verdicts:
  - {when: call is not None, severity: error}
  - {severity: warning, detail: 'Its headers have standard types, whose names and layout differ between the two.'}
at: boundary.flag or boundary.library or user
message: '{user} is compiled against {user.standard_library}, and {other} against {theirs}'
detail: '{call}() has a standard type in its signature, so the link or the first run fails.'
fix:
  - when: boundary.flag is not None
    text: Drop {boundary.flag}, or build both with it.
  - when: theirs == ["libc++"]
    text: Compile with clang++ and -stdlib=libc++, or use a build of {boundary.library.name} for libstdc++.
  - text: Compile with -stdlib=libstdc++, or use a build of {boundary.library.name} for libc++.
  - text: Compile both with the same compiler and -stdlib.
once_per: [boundary.provider or dirname(boundary.library.path), boundary.flag]
remedies:
  - {when: 'endswith(boundary.flag.text, "-stdlib=libc++") and not boundary.flag.from_user', remove: boundary.flag}
  - {when: 'theirs == ["libc++"] and user.compiler.id == "clang"', flags: {CXX: -stdlib=libc++}}
  - each: {clang: user.compiler.alternatives}
    when: theirs == ["libc++"] and clang.id == "clang" and build.system == "cmake"
    compiler: {CXX: "{clang}"}
    flags: {CXX: -stdlib=libc++}
why: The two libraries give their types different names and layouts. Only a C interface can lie between them.
symptoms:
  - pattern:
      - 'undefined (?:reference to .|symbol: )(?!std::)(?P<symbol>.*std::__1::[^''\n]*)'
      - 'undefined symbol: (?P<symbol>_Z\w*St3__1\w*)'
    kind: usual
    message: the caller of {symbol} uses libc++, and the library that defines it may use libstdc++
    fix: Compile both with the same compiler and -stdlib.
  - pattern:
      - 'undefined (?:reference to .|symbol: )(?!std::)(?P<symbol>.*(?:std::__cxx11::|\[abi:cxx11\])[^''\n]*)'
      - 'undefined symbol: (?P<symbol>_Z\w*(?:St7__cxx11|B5cxx11)\w*)'
    kind: shared
    message: the caller of {symbol} uses libstdc++, and the library that defines it may use libc++
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
sources: [https://github.com/j0r1/JRTPLIB/issues/41]
examples:
  fires:
    - given: {boundary: {user: {standard_library: libc++}, library: {standard_libraries: [libstdc++]}, call_with: parse}}
      severity: error
  quiet:
    - given: {boundary: {user: {standard_library: libstdc++}, library: {standard_libraries: [libstdc++]}}}
