summary: An executable, or a library that may have no undefined symbols, is compiled with a sanitizer or for coverage, and linked without it.
each:
  link: build.link_trials
let:
  own: first(group for group in link.groups if group.is_built and group.instrumented_by is not None)
  group: own if own is not None else first(each for each in link.library_groups if each.instrumented_by is not None)
  flag: group.instrumented_by
  runtime: '"sanitize|[atm]san|clang_rt" if "sanitize" in flag.text else "coverage|profile|gcov"'
  # Coverage is counted only in functions.
  only_data: >-
    "sanitize" not in flag.text and len(link.groups) > 1 and all(
      build.file(each.text) is not None and not any("(" in line.text for line in build.file(each.text).lines) for each in group.sources)
when: >-
  group is not None and (link.kind == "executable" or link.word_matching("--no-undefined$|-z,defs$") is not None)
  and (group.compiler if group.host is None else group.host).gcc_like and not group.lto
  and link.word_matching(runtime + "|unresolved|undefined,|^-undefined|undefs$|copy-dt-needed|^-r$") is None
  and not link.compiles("__asan_init" if "sanitize" in flag.text else "__gcov_init")
verdicts:
  - {when: own is not None and only_data, severity: warning}
  - {when: own is not None or link.takes(group), severity: error}
  - {severity: warning}
at: flag
message: '{link} is linked without {flag}, with which the sources of {group} are compiled'
detail: The objects call a runtime that only this flag links in.
fix:
  - {when: 'build.system == "bazel"', text: 'Add --linkopt={flag}'}
  - {text: 'Add target_link_options({link} PRIVATE {flag})'}
once_per: [flag]
remedies:
  - flags: {"{link.kind}": "{flag}"}
why: Compile options do not reach the link, and the flag that instruments the code is also the one that links its runtime.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?P<symbol>__(?:[atm]san|ubsan|gcov)_\w+|llvm_gcda_\w+)'
    message: the code calls {symbol}, and the link lacks the -fsanitize or --coverage flag that brings it
    fix: Give the link the same -fsanitize or --coverage flag as the compiles, with target_link_options.
examples:
  fires:
    - given:
        link:
          kind: executable
          word_matching: null
          compiles: false
          groups: [{is_built: true, instrumented_by: -fsanitize=address, lto: false, host: null, compiler: {gcc_like: true}}]
      severity: error
  quiet:
    - given:
        link:
          kind: executable
          word_matching: -fsanitize=address
          groups: [{is_built: true, instrumented_by: -fsanitize=address, lto: false, host: null, compiler: {gcc_like: true}}]
