summary: A target has the headers of one LLVM and the libraries of another.
each:
  target: build.targets
  group: target.link.groups if target.linked_llvm is not None else []
let:
  headers: target.included_llvm(group)
  libraries: target.linked_llvm
  by_default: not any(each.text in ["-I" + headers.text, "-isystem" + headers.text] for each in group.flags)
when: >
  headers is not None and headers.release != libraries.release
  and any(startswith(each.name, ["llvm/", "llvm-c/"]) for each in group.includes)
verdicts:
  - when: >
      any(matches(each.name, "^llvm/(?!Config/)") and each.folder == headers.text and each.certain for each in group.includes)
      and target.link.takes(group) and any(each.used_symbol is not None for each in target.libraries if "LLVM" in each.name)
    severity: error
  - when: 'matches(target.link.unlinked_call.supplier or "", "(lib|-l)LLVM") and target.link.checks_symbols'
    severity: error
  - {severity: warning, detail: Whatever changed between the two releases is undefined or behaves wrongly.}
at: headers if by_default else libraries
message: >-
  {group} is compiled against LLVM {headers.release} in {headers.described}, and linked with LLVM {libraries.release}
  in {libraries.described}
detail: LLVM's C++ interface changes in every release, so the link fails or the program crashes.
fix:
  - when: by_default
    text: Give the headers of LLVM {libraries.release} with -isystem {libraries.prefix}/include, so that they are searched first.
  - when: libraries.cmake_folder is not None and build.system == "cmake"
    text: Take both from one install, with -DLLVM_DIR={libraries.cmake_folder} or with the llvm-config of LLVM {headers.release}.
  - text: Take both from one install. LLVM_DIR should be what `llvm-config --cmakedir` prints.
once_per: [headers, libraries.release]
remedies:
  - when: by_default and not build.lacks(libraries.prefix + "/include/llvm")
    flags: {"{group.language}": "-isystem{libraries.prefix}/include"}
  - define: {LLVM_DIR: "{libraries.cmake_folder}"}
  - environment: {PATH: ["{headers.prefix}/bin", "{machine.environment('PATH')}"]}
    fresh: true
why: find_package(LLVM) and llvm-config are looked up separately, and neither predicts the other. -idirafter loses to the default folders.
symptoms:
  - pattern:
      - 'undefined (?:reference to .|symbol: )(?P<symbol>llvm::[^''\n]*)'
      - 'undefined symbol: (?P<symbol>_ZNK?4llvm\w+)'
    kind: usual
    message: the headers declare {symbol}, and the linked LLVM may be another that lacks it
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
sources: [https://github.com/CHIP-SPV/chipStar/issues/1147]
examples:
  fires:
    - given:
        target: {linked_llvm: {release: 14}, included_llvm: {release: 16}}
        group: {includes: [{name: llvm-c/Core.h}]}
      severity: warning
  quiet:
    - given: {target: {linked_llvm: {release: 16}, included_llvm: {release: 16}}}
