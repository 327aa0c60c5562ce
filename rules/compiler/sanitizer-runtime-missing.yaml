summary: The compiler takes -fsanitize, but that sanitizer's runtime is not installed.
each:
  link: build.link_trials
  flag: link.refused_flags
when: 'startswith(flag.text, "-fsanitize=") and matches(flag.reason, "cannot (find|open)|unable to find")'
severity: error
at: flag
message: '{link.driver.title} has no runtime to link for {flag}: {flag.reason}'
fix:
  - {when: 'link.driver.id == "clang" and "debian" in machine.distributions', text: 'sudo apt install libclang-rt-{link.driver.major}-dev'}
  - {text: "Install the compiler's sanitizer runtime (compiler-rt for clang; libasan, libtsan or libubsan for gcc), or remove {flag}."}
once_per: [link.driver]
supersedes: [linker-rejects-flag]
remedies:
  - each: {other: link.driver.alternatives}
    compiler: {"{link.groups[0].language}": "{other}"}
why: Distributions package the runtimes separately, so every source compiles and the link fails.
symptoms:
  - pattern: cannot (?:find|open) .*(?:libclang_rt\.\w*san|lib[atl]san|libubsan|-l[atl]san\b)
    fix: >-
      Install the compiler's sanitizer runtime (compiler-rt for clang; libasan, libtsan or libubsan for gcc), or remove
      -fsanitize.
examples:
  fires:
    - {given: {link: app, flag: {text: -fsanitize=address, reason: cannot find libclang_rt.asan.a}}, severity: error}
  quiet:
    - {given: {link: app, flag: {text: -fsanitize=address, reason: cannot specify -static with it}}}
