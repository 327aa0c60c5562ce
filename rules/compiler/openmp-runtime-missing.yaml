summary: The compiler takes -fopenmp, but its OpenMP runtime is not installed.
each:
  link: build.link_trials
  flag: link.refused_flags
when: 'startswith(flag.text, "-fopenmp") and matches(flag.reason, "find|not found")'
severity: error
at: flag
message: '{link.driver.title} has no OpenMP runtime to link for {flag}: {flag.reason}'
fix:
  - {when: 'link.driver.id == "clang" and "debian" in machine.distributions', text: 'sudo apt install libomp-{link.driver.major}-dev'}
  - {text: "Install the compiler's OpenMP runtime (libomp for clang, libgomp for gcc), or remove {flag}."}
once_per: [link.driver]
supersedes: [linker-rejects-flag]
remedies:
  - each: {other: link.driver.alternatives}
    compiler: {"{link.groups[0].language}": "{other}"}
why: Distributions package clang's libomp separately, so every source compiles and the link fails.
symptoms:
  - pattern:
      - (?:cannot|unable to) find (?:library )?-lg?omp\b
      - library not found for -lg?omp\b
      - library 'omp' not found
      - 'fatal error: ''?omp\.h(?:'' file not found|: No such file)'
    fix: Install the compiler's OpenMP runtime (libomp for clang, libgomp for gcc), or remove -fopenmp.
  - pattern: CMake Error.* Could NOT find OpenMP
    kind: shared
examples:
  fires:
    - {given: {link: app, flag: {text: -fopenmp, reason: cannot find -lomp}}, severity: error}
  quiet:
    - {given: {link: app, flag: {text: -m32, reason: cannot find -lgcc}}}
