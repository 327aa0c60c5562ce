summary: A program is linked with -static, and a shared library is named by its path.
each:
  target: build.targets
  library: target.libraries
when: >
  library.wanted_static and not library.by_name and target.kind == "executable" and library.kind == "shared"
  and library.is_passed_by_path and target.link.option("-static(-pie)?") is not None
severity: error
at: library
message: '{target} is linked with -static, and {library.described} is a shared library'
detail: Everything compiles, and then the linker refuses it.
fix:
  - when: library.replacement is not None and library.setting(library.replacement) is not None
    text: '{library.setting(library.replacement)}'
  - when: library.replacement is not None
    text: Link {library.replacement} instead.
  - text: Install a static build of {library.name}, or drop -static.
once_per: [library.path]
remedies:
  - {replace: library, with: "{library.replacement}"}
why: find_library() prefers a shared library, whatever the linker flags say. CMake passes one without a soname as -lNAME, unless it is imported.
symptoms:
  - pattern: attempted static link of dynamic object .?(?P<library>[^'\s]+)
    message: '{library} is a shared library, and the program is linked with -static'
    fix: Install a static build of the library, or drop -static.
examples:
  fires:
    - given: {target: {kind: executable, link: {option: -static}}, library: {wanted_static: true, by_name: false, kind: shared, is_passed_by_path: true}}
      severity: error
  quiet:
    - given: {target: {kind: executable}, library: {wanted_static: true, by_name: false, kind: archive}}
