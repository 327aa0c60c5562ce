summary: A prebuilt shared library needs AddressSanitizer's runtime, and the program is linked without it.
each:
  target: build.targets
  library: target.libraries
  need: library.needs
when: >
  target.kind == "executable" and startswith(need.soname, "libasan.") and not build.cross_compiling
  and target.link.option("-fsanitize=.*address.*") is None and not any("asan" in each.name for each in target.libraries)
  and machine.environment("LD_PRELOAD") is None and library.used_symbol is not None
  and not matches(machine.environment("ASAN_OPTIONS").text or "", "verify_asan_link_order")
  and not target.link.compiles("__asan_default_options")
verdicts:
  - when: build.system == "cmake" and cmake.mentions("LD_PRELOAD|verify_asan_link_order")
    severity: note
    detail: '{target} stops at its start, unless it is run with the runtime preloaded.'
  - {severity: error}
at: library
message: '{library.described} was built with -fsanitize=address, and {target} is linked without'
detail: The build succeeds, and {target} stops at its start.
fix: Link {target} with -fsanitize=address, or use a build of {library.name} without it.
once_per: [library.path]
remedies:
  # Two releases of the runtime cannot share a process.
  - each: {driver: "[target.link.driver]"}
    when: >-
      driver.id == "gcc" and driver.major >= 8
      and need.soname == "libasan.so." + ("8" if driver.major >= 12 else "6" if driver.major >= 10 else "5")
    flags: {executable: -fsanitize=address}
why: The runtime replaces malloc, so it insists on being loaded before every other library.
symptoms: [ASan runtime does not come first in initial library list]
examples:
  fires:
    - given:
        build: {cross_compiling: false, system: bazel}
        machine: {environment: null}
        target: {kind: executable, libraries: [], link: {compiles: false, option: null}}
        library: {used_symbol: a}
        need: {soname: libasan.so.8}
  quiet:
    - given: {target: {kind: executable}, need: {soname: libc.so.6}}
