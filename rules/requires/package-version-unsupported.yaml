summary: The build will use a version of a package that `requires:` rules out.
each:
  need: "[each for each in requires if each.kind == 'package']"
let:
  package: need.package
  wanted: '"" if need.condition == "" else " when " + need.condition'
when: need.applies and package is not None and not need.allows(package.version)
verdicts:
  - when: package.place is not None
    severity: error
    message: the project needs {need} {need.versions}{wanted}, and the build will use {package.version} ({package.place})
  - severity: error
at: need
message: the project needs {need} {need.versions}{wanted}, and the build will use {package.version}
detail: "{need.why}"
fix: >-
  install {need} {need.versions}{", put its prefix first in CMAKE_PREFIX_PATH, and configure with a new cache" if
  build.system == "cmake" else ""}
remedies:
  - each: {prefix: package.prefixes}
    define: {CMAKE_PREFIX_PATH: "{[prefix] + split(cmake.variable('CMAKE_PREFIX_PATH').text or '', ';')}"}
    fresh: true
why: >-
  The project's maintainers state in its settings which versions they support. The version is the one that CMake or
  pkg-config gives, or else the one in the header's macros, or else the one in the library's soname.
examples:
  fires:
    - given:
        build: {system: cmake}
        need: {text: NCCL, versions: ">=2.10", condition: "", why: "", applies: true, allows: false,
               package: {version: "2.8.4", place: /opt/nccl/include/nccl.h}}
      message: 2.8.4
  quiet:
    - given: {need: {applies: true, allows: true, package: {version: "2.18"}}}
    - given: {need: {applies: true, package: null}}
    - given: {need: {applies: false}}
