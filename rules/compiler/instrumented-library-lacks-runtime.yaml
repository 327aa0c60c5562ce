summary: A shared library of the project is compiled with a sanitizer or for coverage, and neither it nor its program links the runtime.
each:
  link: build.link_trials
  library: link.checked_libraries if build.system == "cmake" and link.kind == "executable" else []
let:
  group: first(each for each in library.groups if each.is_built and each.instrumented_by is not None)
  flag: group.instrumented_by
  is_sanitizer: '"sanitize" in flag.text'
  runtime: '"sanitize|[atm]san|clang_rt" if is_sanitizer else "coverage|profile|gcov"'
  # clang leaves a sanitizer's runtime to the program, even if the library's link has the flag.
  brings: '"shared-liba?san|[atm]san|clang_rt" if is_sanitizer and library.driver.id == "clang" else runtime'
  has_code: is_sanitizer or link.calls_counted_code(group)
when: >-
  group is not None and group.host is None and group.compiler.gcc_like and not group.lto
  and link.word_matching(runtime + "|unresolved|undefined|undefs$|copy-dt-needed") is None
  and all(each.word_matching(brings) is None for each in link.shared_libraries)
  and not link.may_get_from_files and not link.compiles("__asan_init" if is_sanitizer else "__gcov_init")
verdicts:
  - {when: has_code, severity: error}
  - {severity: warning}
at: flag
message: '{group} is compiled with {flag}, and {link}, which links that shared library, is linked without it'
detail: Everything compiles, and then the link of {link} fails on the calls of the runtime.
fix: Add target_link_options({library} PUBLIC {flag})
once_per: [flag]
remedies:
  - after_target: {"{library}": "target_link_options({library} PUBLIC {flag})"}
why: A shared library may leave symbols open. GNU ld looks for them when it links a program with that library.
symptoms:
  - pattern: '\.so[.\d]*: undefined reference to .(?P<symbol>__(?:[atm]san|gcov)_\w+|llvm_gcda_\w+)'
    message: a shared library calls {symbol}, and no link has the -fsanitize or --coverage flag that brings it
    fix: Give the library and its programs the same flag when linking, with target_link_options(... PUBLIC ...).
examples:
  fires:
    - given:
        build: {system: cmake}
        link: {kind: executable, word_matching: null, compiles: false, may_get_from_files: false, shared_libraries: []}
        library:
          driver: {id: gcc}
          groups: [{is_built: true, instrumented_by: -fsanitize=address, lto: false, host: null, compiler: {gcc_like: true}}]
      severity: error
  quiet:
    - given:
        build: {system: cmake}
        link: {kind: executable, word_matching: -fsanitize=address}
        library: {groups: [{is_built: true, instrumented_by: -fsanitize=address, lto: false, host: null, compiler: {gcc_like: true}}]}
