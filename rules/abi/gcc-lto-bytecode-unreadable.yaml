summary: A static library holds GCC's LTO bytecode, and the link is not done by that GCC.
each:
  target: build.targets
  library: target.libraries
let:
  code: library.members
  driver: target.link.driver
  lto: target.link.option("-f(no-)?(lto(=.*)?|use-linker-plugin)")
  reads_bytecode: driver.id == "gcc" and not target.link.uses_lld and (lto is None or not startswith(lto.text, "-fno-"))
  fails: code.gcc_bytecode.major != driver.version.major if reads_bytecode else code.only_bytecode
  other_minor: reads_bytecode and code.gcc_release is not None and code.gcc_release.minor != driver.version.minor
when: >
  library.format == "elf" and code is not None and code.gcc_bytecode is not None and driver.gcc_like
  and (fails or other_minor) and (library.pulled.gcc_bytecode is not None or not library.only_pulled)
verdicts:
  - when: fails and library.pulled.gcc_bytecode is not None and (reads_bytecode or library.pulled.only_bytecode)
    severity: error
  - {when: fails, severity: warning, detail: The link fails if it needs one of those members.}
  - {severity: warning, detail: The bytecode's version sometimes changes within one major release.}
at: library
message: >-
  {library.described} holds the LTO bytecode of GCC {code.gcc_release or code.gcc_bytecode}, and {target} is linked by
  {driver.title}{"" if reads_bytecode else " without GCC's LTO plugin"}
detail: Everything compiles, and then the link fails, whether or not this project asks for LTO.
fix:
  - when: not code.only_bytecode
    text: Link with -fno-lto{" (-DCMAKE_EXE_LINKER_FLAGS=-fno-lto)" if build.system == "cmake" and target.kind == "executable" else ""}, since it has machine code too.
  - text: Rebuild {library.name} without -flto, or link with GCC {code.gcc_bytecode.major} and its default linker.
once_per: [library.path]
remedies:
  - {when: lto is None and not code.only_bytecode, flags: {"{target.kind}": -fno-lto}}
  - each: {other: driver.alternatives}
    when: other.id == "gcc" and other.major == code.gcc_bytecode.major
    compiler: {"{target.link.language}": "{other}"}
why: GCC reads only the bytecode of its own release, and it takes the bytecode even where there is machine code beside it.
symptoms:
  - pattern:
      - generated with LTO version (?P<written>[\d.]+) instead of the expected (?P<expected>[\d.]+)
      - generated with GCC compiler older than
      - plugin needed to handle lto object
    message: an input holds GCC's LTO bytecode of version {written}, and the linking GCC reads only {expected}
    fix: Rebuild the library without -flto, or link with the GCC that built it.
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
sources: [https://github.com/Jonimoose/libfxcg/issues/73, https://github.com/Komet/MediaElch/issues/1916]
examples:
  fires:
    - given:
        target: {link: {uses_lld: false, option: null, driver: {id: gcc, gcc_like: true, version: "12.2"}}}
        library: {format: elf, members: {gcc_bytecode: "11.3"}, pulled: {gcc_bytecode: "11.3"}}
      severity: error
  quiet:
    - given:
        target: {link: {driver: {id: clang, gcc_like: true}}}
        library: {format: elf, members: {gcc_bytecode: "11.3", only_bytecode: false}}
