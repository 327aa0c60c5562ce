summary: A program that CMake runs besides the compiler, such as clang-tidy, clang-scan-deps or ar, is not on this machine.
each:
  group: build.groups
  helper: group.helpers
let:
  scans: startswith(helper.name, "clang-scan-deps")
  packer: 'first(name for name in ["ar", "ranlib"] if matches(helper.name, "\\b" + name + "\\b"))'
when: group.is_built and machine.system != "Windows" and not startswith(cmake.generator, "Xcode") and helper.path is None
severity: error
at: helper
message: CMake runs {helper} to build {group}, and it was not found
fix:
  - {when: scans, text: 'Install it (clang-tools-{group.compiler.major} on Debian and Ubuntu). If the project has no modules, add -DCMAKE_CXX_SCAN_FOR_MODULES=OFF'}
  - {when: packer is not None, text: 'Install {helper.name}, or set {helper.label} to the {packer} of your compiler.'}
  - when: 'not matches(helper.label, "(?i)tidy|check|lint|iwyu|what_you_use")'
    text: Install {helper.name}, or clear the variable or property that asks for it, such as CMAKE_CXX_CLANG_TIDY.
  - {text: 'Install {helper.name}, or set {helper.label} to nothing.'}
once_per: [helper]
remedies:
  - {when: 'scans and not any(matches(each.text, "\\.(cppm|ixx|mpp|cxxm|ccm)$") for other in build.groups for each in other.sources)', define: {CMAKE_CXX_SCAN_FOR_MODULES: "OFF"}}
  # A checker changes nothing in what is built.
  - {when: not scans and packer is None and not helper.from_user, remove: helper}
  # The machine's own may not read the objects of a cross compiler, or those for LTO.
  - when: 'not build.cross_compiling and not any(startswith(flag.text, "-flto") for flag in group.flags)'
    replace: helper
    with: "{machine.which(packer)}"
    fresh: true
why: CMake does not look for a checker, or test an archiver, while configuring. From 3.28 on it scans every C++20 source for modules under Ninja.
symptoms:
  - pattern: CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS-NOTFOUND
    fix: Install clang-scan-deps, or add -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
  - pattern: 'Error running ''(?P<helper>[^''\n]+)'': [Nn]o such file'
    message: CMake runs {helper} on each source, and it is not on this machine
    fix: Install it, or unset the CMAKE_CXX_CLANG_TIDY or similar variable that names it.
  - pattern:
      - '(?:sh: \d+|make\S*): (?P<helper>(?:\S*[/-])?(?:ar|ranlib)(?:-[\d.]+)?): not found'
      - 'Error running link command: [Nn]o such file'
    message: the archiver {helper} is not on this machine
    fix: Install the program that CMAKE_AR or CMAKE_RANLIB names, or name another in a new build folder.
examples:
  fires:
    - given: {machine: {system: Linux}, cmake: {generator: Ninja}, group: {is_built: true}, helper: {name: clang-tidy, path: null}}
      severity: error
  quiet:
    - given: {machine: {system: Linux}, cmake: {generator: Ninja}, group: {is_built: true}, helper: {path: /usr/bin/clang-tidy}}
