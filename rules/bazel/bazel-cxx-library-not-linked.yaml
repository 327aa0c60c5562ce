summary: BAZEL_LINKLIBS, or the workspace's own toolchain, leaves the C++ library out of every link.
each:
  link: build.link_trials if bazel.own_toolchain is not None or bazel.variable("BAZEL_LINKLIBS") is not None else []
  group: link.groups + link.library_groups
let:
  own: bazel.own_toolchain
  libraries: bazel.variable("BAZEL_LINKLIBS") if own is None else link.driver
  writes: link.code_matching(group, "\\bstd::(cout|cerr|clog)\\s*<<")
  # Before C++20 the members of std::string are in the library, unless the optimiser copies them.
  declared: link.code_matching(group, "\\bstd::string\\s+\\w+\\s*[;=({]")
  # A class of the project's may have a substr() too.
  is_standard: >-
    any(each.name == "string" for each in group.includes) and not any(
      matches(line.text, "\\w[ &*]+(\\w+::)?substr\\(") for path in [each.text for each in group.sources] + [each.path for each in group.includes]
      if path is not None and build.file(path) is not None for line in build.file(path).lines)
  string: declared if declared is not None else link.code_matching(group, "\\.substr\\(") if is_standard else None
when: >-
  link.kind == "executable" and group.language == "CXX" and matches(link.driver.name, "^(.*-)?(gcc|cc|clang)(-[0-9.]+)?$")
  and link.word_matching("(?<!-static-libstd)c\\+\\+|driver-mode|unresolved|copy-dt-needed|sanitize|\\.(a|so)\\b") is None
  and (writes is not None or (string is not None and group.standard_year < 2020 and group.last_flag(["-O"]) is None))
severity: error
at: libraries
message: '{"BAZEL_LINKLIBS" if own is None else "The toolchain"} leaves out the C++ library, which {group} needs'
detail: Bazel links with {link.driver}, which does not add that library, whatever -static-libstdc++ says.
fix:
  - {when: own is not None, text: 'Add -lstdc++ to the link flags of {own}, or build with --linkopt=-lstdc++'}
  - {text: 'Add -lstdc++ to BAZEL_LINKLIBS, or -l%:libstdc++.a for the static library.'}
once_per: [libraries]
remedies:
  - {when: own is not None, flags: {executable: -lstdc++}}
  - when: link.word_matching("-static-libstdc") is not None
    environment: {BAZEL_LINKLIBS: "-l%:libstdc++.a:{libraries}"}
  - environment: {BAZEL_LINKLIBS: "-lstdc++:{libraries}"}
why: Bazel links with the C driver, and names the C++ library in the default of that variable.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )std::'
    also: bazel-out/
    kind: shared
    fix: Add -lstdc++ to BAZEL_LINKLIBS, if that is set.
examples:
  fires:
    - given:
        bazel: {variable: -lm, own_toolchain: null}
        link: {kind: executable, driver: {name: gcc}, word_matching: null, code_matching: std::cout <<}
        group: {language: CXX}
  quiet:
    - given:
        link: {kind: executable, driver: {name: gcc}, word_matching: -lstdc++}
        group: {language: CXX}
