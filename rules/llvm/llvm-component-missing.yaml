summary: A target links a component or a back end that this LLVM does not have.
each:
  target: build.targets
  library: target.libraries
when: library.path is None and matches(library.text, "^-lLLVM[A-Za-z]") and target.linked_llvm is not None and library.kind == "missing"
severity: error
at: library
message: '{target} links {library.described}, which is no library of LLVM {target.linked_llvm.release}'
detail: Everything compiles, and then the link fails.
fix: Leave out the component or back end behind {library.name}, or use an LLVM that has it. `llvm-config --components` lists them.
once_per: [library]
supersedes: [library-not-found]
remedies:
  - each: {folder: machine.other_versions(target.linked_llvm.cmake_folder)}
    define: {LLVM_DIR: "{folder}"}
    fresh: true
why: llvm_map_components_to_libnames() turns a name that it does not know into LLVM<name>, without complaint.
symptoms:
  - pattern:
      - (?:cannot|unable to) find (?:library )?-l(?P<library>LLVM\w+)
      - library not found for -l(?P<library>LLVM\w+)
    message: this LLVM has no {library}
    fix: Leave out that component or back end, or use an LLVM that has it. `llvm-config --components` lists them.
  - pattern:
      - unknown component name
      - Target \w+ is not in the set of libraries
    kind: ordinary
sources: [https://github.com/ispc/ispc/issues/2397]
examples:
  fires:
    - given: {target: {linked_llvm: {release: 14}}, library: {path: null, text: -lLLVMLoongArchInfo, kind: missing}}
      severity: error
  quiet:
    - given: {library: {path: /usr/lib/llvm-14/lib/libLLVMCore.a}}
