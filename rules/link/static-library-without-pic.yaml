summary: A prebuilt static library without position-independent code goes into a shared library or a PIE.
each:
  target: build.targets
  library: target.libraries
let:
  shared: target.kind != "executable"
  # These bind a library's symbols to itself, which allows direct references to them.
  binding: >
    target.link.option("-Bsymbolic|--?(dynamic-list.*|(exclude-libs|version-script|script)=.*)|-T.*") is not None
    or any(each.kind == "script" for each in target.libraries)
  suspect: '["absolute", "thread-local", "direct"] if shared else ["absolute"]'
  fatal: '["absolute", "thread-local"] if shared else ["absolute"]'
  curable: library.members.with_relocation(fatal) is None and library.pulled.with_relocation(fatal) is None
when: >
  library.format == "elf" and library.members is not None and library.members.with_relocation(suspect) is not None
  and (shared or target.link.pie) and not (curable and binding)
  and (library.pulled.with_relocation(suspect) is not None or not library.only_pulled)
verdicts:
  - {when: 'library.pulled.with_relocation(["lasting"]) is not None', severity: error}
  - when: library.pulled.with_relocation(suspect) is not None and target.link.option("--?gc-sections") is None
    severity: error
  - severity: warning
    detail: The link fails if it needs {library.members.with_relocation(suspect)}, or another such member.
at: library
message: >-
  {library.described} was compiled without -fPIC, and {target} is
  {"a shared library" if shared else "a position-independent executable"}
detail: Everything compiles, and then the link refuses a relocation in {library.pulled.with_relocation(suspect)}.
fix:
  - when: not shared
    text: Link {target} with -no-pie{" (-DCMAKE_EXE_LINKER_FLAGS=-no-pie)" if build.system == "cmake" else ""}, or rebuild {library.name} with -fPIC.
  - when: library.shared_copy is not None and library.setting(library.shared_copy) is not None
    text: '{library.setting(library.shared_copy)}'
  - when: library.shared_copy is not None
    text: Link {library.shared_copy} instead.
  - text: Rebuild {library.name} itself with -fPIC. No setting of this project changes a prebuilt library.
once_per: [library.path]
remedies:
  - {when: not shared, flags: {executable: -no-pie}}
  - {replace: library, with: "{library.shared_copy}"}
  - {replace: library, with: "{library.replacement}"}
why: >
  Code that is loaded at any address cannot hold absolute ones, and that of a shared library cannot refer directly to a symbol
  that another library may replace. Only the members of an archive that the link takes count.
symptoms:
  - pattern: (?P<library>(?<!\S)/\S+\.a)\(.*relocation R_\w+ against .*can not be used when making a (?:shared|PIE) object
    kind: usual
    message: '{library} was compiled without -fPIC'
    fix: Rebuild that library itself with -fPIC. No setting of this project changes a prebuilt library.
  - pattern: recompile with -fPI[CE]
    kind: shared
    message: a prebuilt static library was compiled without -fPIC
sources: [https://github.com/google/glog/issues/906]
examples:
  fires:
    - given: {target: {kind: shared}, library: {format: elf, members: {with_relocation: a.o}, pulled: {with_relocation: a.o}}}
      severity: error
  quiet:
    - given: {target: {kind: shared}, library: {format: elf, members: {with_relocation: null}}}
    - given: {target: {kind: executable, link: {pie: false}}, library: {format: elf, members: {with_relocation: a.o}}}
