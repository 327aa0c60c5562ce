summary: A static C++ library was compiled for another MSVC runtime than the code that links it.
each:
  target: build.targets
  library: target.libraries
  group: target.groups
let:
  flag: group.last_flag(["/MD", "-MD", "/MT", "-MT"])
  theirs: library.members.msvc_runtime
  setting: '"MultiThreaded" + ("Debug" if endswith(theirs, "d") else "") + ("DLL" if startswith(theirs, "MD") else "")'
when: >
  library.format == "coff" and theirs is not None and group.language == "CXX"
  and flag is not None and flag.text not in ["/" + theirs, "-" + theirs]
severity: warning
at: library
message: '{library.described} was compiled with /{theirs}, and {target} is compiled with {flag}'
detail: The link fails with LNK2038 if both use the C++ library.
fix: Use a build of {library.name} for this configuration, or pass -DCMAKE_MSVC_RUNTIME_LIBRARY={setting}.
once_per: [library.path]
why: Each object records its runtime, and the linker refuses a mix. Debug and Release configurations have different ones.
symptoms:
  - pattern: LNK2038.*(?:RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)
    fix: >-
      Use a build of the library for this configuration, or set CMAKE_MSVC_RUNTIME_LIBRARY to the library's runtime.
sources: [https://github.com/microsoft/vcpkg/issues/21888]
confirmed: false
examples:
  fires:
    - given: {library: {format: coff, members: {msvc_runtime: MT}}, group: {language: CXX, last_flag: -MDd}}
      severity: warning
  quiet:
    - given: {library: {format: coff, members: {msvc_runtime: MD}}, group: {language: CXX, last_flag: -MD}}
    - given: {library: {format: coff, members: {msvc_runtime: null}}}
