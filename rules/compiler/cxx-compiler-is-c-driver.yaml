summary: The C++ compiler is gcc or clang, not g++ or clang++, so the C++ library is not linked.
each:
  link: build.link_trials
  group: link.groups + link.library_groups
let:
  includes_iostream: any(each.name == "iostream" and each.certain for each in group.includes)
  writes_to_a_stream: 'link.code_matching(group, "\\bstd::(cout|cerr|clog)\\s*<<") is not None'
when: >-
  build.system == "cmake" and link.kind == "executable" and not link.is_trial and group.language == "CXX"
  and matches(link.driver.name, "^(.*-)?(gcc|cc|clang)(-[0-9.]+)?$")
  and link.word_matching("c\\+\\+|driver-mode|nostdlib|nodefaultlibs|unresolved|copy-dt-needed") is None
  and ((group in link.groups and includes_iostream and not link.links_iostream) or writes_to_a_stream)
severity: error
at: link.driver
message: The C++ compiler is {link.driver}, which compiles C++ but does not link its standard library
fix: Name g++ or clang++ as the C++ compiler, in CXX or CMAKE_CXX_COMPILER, and configure a fresh build folder.
remedies:
  - {each: {other: link.driver.alternatives}, compiler: {CXX: "{other}"}}
why: CMake's test of the compiler uses nothing of the standard library, so configuring passes and the first link fails.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )std::(?:ios_base::Init::|ios_base_library_init|cout\b)'
    kind: usual
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
examples:
  fires:
    - given:
        build: {system: cmake}
        link: {kind: executable, is_trial: false, driver: {name: gcc-12}, word_matching: null, groups: [], code_matching: std::cout <<}
        group: {language: CXX, includes: [{name: iostream, certain: true}]}
      severity: error
  quiet:
    - given:
        build: {system: cmake}
        link: {kind: executable, is_trial: false, driver: {name: gcc-12}, word_matching: -lstdc++, links_iostream: false}
        group: {language: CXX, includes: [{name: iostream, certain: true}]}
