summary: The compiler is installed, but cannot build the simplest program.
each:
  link: build.link_trials
# A link takes a while, so it is tried only where this fault is known: with a clang, and with a compiler that is mute.
when: >-
  link.is_trial and not build.cross_compiling
  and (not link.driver.answers or (link.driver.id == "clang" and any(g.language == "CXX" for g in link.groups)))
  and link.driver.path is not None and link.failure is not None
severity: error
at: link.driver
message: '{link.driver} cannot build a one-line program: {link.failure}'
fix:
  - when: '"-lstdc++" in link.failure'
    text: Install the C++ library of the gcc that `{link.driver} -v` says it has selected (libstdc++-N-dev on Debian and Ubuntu).
  - {when: '"cc1plus" in link.failure', text: Install the g++ package of this gcc's version.}
  - {text: 'Repair the installation of {link.driver}, or use another compiler.'}
remedies:
  - each: {other: link.driver.alternatives}
    compiler: {"{link.groups[0].language}": "{other}"}
why: clang takes its C++ library from the newest gcc on the machine, even if only that gcc's C part is installed.
symptoms:
  - pattern:
      - cannot find -lstdc\+\+
      - cannot execute .cc1(?:plus)?\b
      - error trying to exec .cc1(?:plus)?\b
    fix: >-
      Repair the compiler's installation (most often, install g++ of the same version), or use another compiler.
  - pattern: is not able to compile a simple test program
    kind: shared
examples:
  fires:
    - given:
        build: {cross_compiling: false}
        link: {is_trial: true, driver: {answers: false, path: /usr/bin/c++}, failure: cannot execute cc1plus}
      severity: error
  quiet:
    - given:
        build: {cross_compiling: false}
        link: {is_trial: true, driver: {answers: false, path: /usr/bin/c++}, failure: null}
