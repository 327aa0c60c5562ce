summary: GNU ar packs the LTO objects of a clang whose bitcode its plugins cannot read.
each:
  target: build.targets
  group: target.link.groups_with(["-flto"])
let:
  link: target.link
  ar: target.blind_archiver(group)
  finish: cmake.variable("CMAKE_" + group.language + "_ARCHIVE_FINISH")
  gnu_ranlib: >-
    ar.variable == "CMAKE_AR" and (basename(cmake.variable("CMAKE_RANLIB").text) == "ranlib"
    or cmake.variable("CMAKE_RANLIB").text == ar.own_ranlib)
    and (finish is None or finish.set_by == "default")
  llvm_ranlib: ar.variable == "CMAKE_AR" and matches(cmake.variable("CMAKE_RANLIB").text, "llvm-ranlib")
  unreadable: >-
    group.compiler.id == "clang" and group.lto and link.format == "elf" and ar is not None and not link.uses_lld
    and group.last_flag(["-ffat-lto-objects"]) is None and link.bitcode_reader is not None and (ar.writes_index or not llvm_ranlib)
when: link.takes(group) if unreadable else False
verdicts:
  - {when: link.uses_gnu_ld and link.checks_symbols and (ar.writes_index or gnu_ranlib), severity: error}
  - {severity: warning}
at: ar
message: With LTO, {group.compiler.title} writes {group} as bitcode, in which {ar.described} finds no symbols
detail: The archive's index lacks them, so everything compiles, and then the link of {target} fails.
fix:
  - text: Use {ar.replacement} and the llvm-ranlib beside it.
  - text: Use the llvm-ar and llvm-ranlib of LLVM {group.compiler.major}, or turn LTO off.
once_per: [ar, group.compiler]
remedies:
  - when: not build.lacks(dirname(ar.replacement) + "/llvm-ranlib") and ar.variable == "CMAKE_AR"
    define: {CMAKE_AR: "{ar.replacement}", CMAKE_RANLIB: "{dirname(ar.replacement)}/llvm-ranlib"}
why: >
  GNU ar gives an object to the first plugin in its bfd-plugins folder that claims it. An older LLVMgold.so claims all bitcode,
  so it hides a newer one beside it.
symptoms:
  - pattern: 'undefined reference to|archive has no index'
    also: 'bfd plugin: LLVM gold plugin has failed to create LTO module'
    fix: Use the llvm-ar and llvm-ranlib of clang's release.
  - {pattern: 'archive has no index', kind: shared}
examples:
  fires:
    - given:
        target:
          blind_archiver: {writes_index: true}
          link: {format: elf, uses_lld: false, uses_gnu_ld: true, checks_symbols: true, bitcode_reader: "16", takes: true}
        group: {lto: true, last_flag: null, compiler: {id: clang}}
      severity: error
  quiet:
    - given: {target: {blind_archiver: null}, group: {lto: true, compiler: {id: clang}}}
