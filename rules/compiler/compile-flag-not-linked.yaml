summary: A target is compiled with -m32 or -fsanitize=undefined, and linked without it.
each:
  link: build.link_trials
  group: link.groups
  flag: group.flags_for_the_link
let:
  stays: link.kind == "executable" and not group.lto and link.word_matching("gc-sections|unresolved|undefined,|^-r$") is None
  m32: >-
    flag.text == "-m32" and group.last_flag(["-m32", "-m64", "-mx32"]).text == "-m32" and machine.architecture == "x86_64"
    and not build.cross_compiling and matches(link.driver.name, "^(cc|c\\+\\+|gcc|g\\+\\+|clang)")
    and link.word_matching("-m32|i[36]86|^-r$") is None
  ubsan: >-
    startswith(flag.text, "-fsanitize=") and group.instrumented_by is None and stays
    and group.last_flag(["-O", "-fno-sanitize=", "-fsanitize-trap", "-fsanitize-undefined-trap", "-fwrapv", "-fno-strict-overflow"]) is None
    and link.word_matching("sanitize|san\\b|clang_rt|copy-dt-needed") is None
    and any(use.certain for use in group.checked_arithmetic)
when: group.is_built and (m32 or ubsan)
severity: error
at: flag
message: '{link} is compiled with {flag}, but linked without it'
fix:
  - {when: 'build.system == "bazel"', text: 'Add --linkopt={flag}'}
  - {text: 'Add target_link_options({link} PRIVATE {flag})'}
once_per: [flag]
remedies:
  - flags: {"{link.kind}": "{flag}"}
why: Compile options do not reach the link, and each of these flags also chooses what is linked.
symptoms:
  - pattern: i386 architecture of input file .CMakeFiles/.* is incompatible with i386:x86-64 output
    fix: Give the link -m32 too, with target_link_options.
  - pattern: 'undefined (?:reference to .|symbol: )__ubsan_'
    fix: Give the link -fsanitize=undefined too, with target_link_options.
examples:
  fires:
    - given:
        machine: {architecture: x86_64}
        build: {cross_compiling: false}
        link: {driver: {name: c++}, word_matching: null}
        group: {is_built: true, last_flag: -m32}
        flag: -m32
      severity: error
  quiet:
    - given:
        machine: {architecture: x86_64}
        build: {cross_compiling: false}
        link: {driver: {name: c++}, word_matching: -m32}
        group: {is_built: true, last_flag: -m32}
        flag: -m32
