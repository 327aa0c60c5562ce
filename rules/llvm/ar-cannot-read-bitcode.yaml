summary: The ar or ranlib that indexes an archive cannot read the compiler's LTO objects.
each:
  target: build.targets
  group: target.link.groups_with(["-flto"])
let:
  link: target.link
  ar: target.blind_archiver(group)
  is_clang: group.compiler.id == "clang"
  unreadable: >-
    group.compiler.id in ["clang", "gcc"] and group.lto and link.format == "elf" and ar is not None and not link.uses_lld
    and group.last_flag(["-ffat-lto-objects", "-fno-use-linker-plugin"]) is None and (not is_clang or link.bitcode_reader is not None)
when: link.takes(group) if unreadable else False
verdicts:
  - {when: link.uses_gnu_ld and ar.lasts and (link.checks_symbols or ar.leaves_no_index), severity: error}
  - {severity: warning}
at: ar
message: >-
  With LTO, {group.compiler.title} writes {group} as {"bitcode" if is_clang else "bytecode"}, in which {ar.described} finds
  no symbols
detail: The archive's index lacks them, so everything compiles, and then the link of {target} fails.
fix:
  - text: Use {ar.replacement} and {ar.replacement_ranlib}.
  - {when: is_clang, text: 'Use the llvm-ar and llvm-ranlib of LLVM {group.compiler.major}, or turn LTO off.'}
  - text: Use gcc-ar and gcc-ranlib, or turn LTO off.
once_per: [ar, group.compiler]
remedies:
  - when: ar.variable in ["CMAKE_AR", "CMAKE_RANLIB"]
    define: {CMAKE_AR: "{ar.replacement}", CMAKE_RANLIB: "{ar.replacement_ranlib}"}
why: >
  GNU ar gives an object to the first plugin in its bfd-plugins folder that claims it. An older LLVMgold.so claims all bitcode,
  so it hides a newer one beside it. gcc-ranlib loads GCC's plugin alone, and LLVM's tools load none. GNU ranlib writes the
  index anew, whichever ar wrote the first.
symptoms:
  - pattern: 'undefined reference to|archive has no index'
    also: 'bfd plugin: LLVM gold plugin has failed to create LTO module'
    fix: Use the llvm-ar and llvm-ranlib of clang's release.
  - {pattern: 'archive has no index', kind: shared}
examples:
  fires:
    - given:
        target:
          blind_archiver: {lasts: true}
          link: {format: elf, uses_lld: false, uses_gnu_ld: true, checks_symbols: true, bitcode_reader: "16", takes: true}
        group: {lto: true, last_flag: null, compiler: {id: clang}}
      severity: error
  quiet:
    - given: {target: {blind_archiver: null}, group: {lto: true, compiler: {id: clang}}}
