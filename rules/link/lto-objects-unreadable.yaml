summary: The build compiles objects for link-time optimisation, and its link cannot read them.
each:
  target: build.targets
  group: target.link.groups_with(["-flto"])
let:
  link: target.link
  compiler: group.compiler
  switch: link.option("-f(no-)?(lto(=.*)?|use-linker-plugin)")
  gcc_reads: link.driver.id == "gcc" and not link.uses_lld and (switch is None or not startswith(switch.text, "-fno-"))
  fat: >
    group.last_flag(["-ffat-lto-objects", "-fno-fat-lto-objects"]).text == "-ffat-lto-objects"
    or group.last_flag(["-fno-use-linker-plugin"]) is not None
  fails: >
    (link.bitcode_reader is None and not fat) if compiler.id == "clang"
    else compiler.major != link.driver.major if gcc_reads else not fat
  unreadable: >
    group.lto and compiler.id in ["gcc", "clang"] and group.language != "CUDA" and link.driver.id in ["gcc", "clang"] and link.format == "elf"
    and fails and link.option("--?plugin=.*") is None
when: link.takes(group) if unreadable else False
verdicts:
  - {when: compiler.id == "clang" or gcc_reads, severity: error}
  - {when: target.kind == "executable" and group in target.groups and len(target.groups) == 1, severity: error}
  - {when: link.checks_symbols and link.calls_into(group), severity: error}
  - {severity: warning, detail: The linker takes them for empty objects.}
at: group.lto_source
message: >-
  {group} is compiled for LTO ({group.lto_source}) by {compiler.title}, and {target} is linked by
  {link.driver.title}{" with lld, which does not read GCC's bytecode" if link.uses_lld else " without -flto" if compiler.id == link.driver.id and not gcc_reads else ""}
detail: Everything compiles, and then the link fails.
fix:
  - when: compiler.id == "clang" and link.driver.id == "clang"
    text: Add -flto to the link options of {target} too.
  - when: link.uses_lld
    text: Drop -fuse-ld=lld, or turn LTO off.
  - text: Take the compilers for C and C++ from one release, or turn LTO off.
once_per: [compiler, link.driver]
remedies:
  - {when: compiler.id == "clang" and link.driver.id == "clang", flags: {"{target.kind}": -flto}}
  - {when: link.uses_lld, remove: 'link.option("-fuse-ld=.*")'}
  - {when: group.language != link.language, compiler: {"{link.language}": "{link.driver}"}}
why: >
  With LTO an object holds the compiler's own form of the code. Only the same GCC, through its plugin, reads GCC's. Only lld, or
  clang with -flto, reads clang's, and compile options do not reach the link.
symptoms:
  - pattern: '\.o: file not recognized: [Ff]ile format not recognized'
    kind: usual
    message: an object may hold bitcode for LTO, and the link has no -flto
    fix: Add -flto to the link options too.
  - pattern:
      - generated with LTO version
      - '\.o: plugin needed to handle lto object'
      - '\.a: error adding symbols: (?:file format not recognized|archive has no index)'
      - 'undefined symbol: main$'
    kind: shared
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
examples:
  fires:
    - given:
        target: {link: {driver: {id: clang}, format: elf, bitcode_reader: null, option: null, takes: true}}
        group: {lto: true, language: C, compiler: {id: clang}, last_flag: null}
      severity: error
  quiet:
    - given:
        target: {link: {driver: {id: gcc, major: 12}, format: elf, uses_lld: false, option: null}}
        group: {lto: true, language: C, compiler: {id: gcc, major: 12}}
