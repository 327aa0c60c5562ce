summary: A program is linked with -static, and links a shared library of the project.
each:
  target: build.targets
let:
  library: first(target.link.shared_targets_wanted_static)
  flag: target.link.option("-static(-pie)?")
when: >-
  build.system == "cmake" and target.kind == "executable" and target.link is not None and library is not None
  and flag is not None
severity: error
at: flag
message: '{target} is linked with {flag}, and links {library}, which is built as a shared library'
detail: Everything compiles, and then the linker refuses it.
fix: Build {library} as a static library (-DBUILD_SHARED_LIBS=OFF, unless the project has its own option), or drop {flag}.
once_per: [flag]
remedies:
  - {define: {BUILD_SHARED_LIBS: "OFF"}}
why: The linker flags do not change which kind of library add_library() makes.
symptoms: ['attempted static link of dynamic object .[^/]']
sources: [https://github.com/json-c/json-c/issues/787]
examples:
  fires:
    - given: {build: {system: cmake}, target: {kind: executable, link: {shared_targets_wanted_static: [core], option: -static}}}
      severity: error
  quiet:
    - given: {build: {system: cmake}, target: {kind: executable, link: {shared_targets_wanted_static: []}}}
