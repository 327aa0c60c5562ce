summary: A program that CMake runs on each source, such as clang-tidy or clang-scan-deps, is not on this machine.
each:
  group: build.groups
  helper: group.helpers
let:
  scans: startswith(helper.name, "clang-scan-deps")
when: group.is_built and machine.system != "Windows" and not startswith(cmake.generator, "Xcode") and helper.path is None
severity: error
at: helper
message: CMake runs {helper} on each source of {group}, and it was not found
fix:
  - {when: scans, text: 'Install it (clang-tools-{group.compiler.major} on Debian and Ubuntu). If the project has no modules, add -DCMAKE_CXX_SCAN_FOR_MODULES=OFF'}
  - {text: 'Install {helper.name}, or set {helper.label} to nothing.'}
once_per: [helper]
remedies:
  - {when: 'scans and not any(matches(each.text, "\\.(cppm|ixx|mpp|cxxm|ccm)$") for other in build.groups for each in other.sources)', define: {CMAKE_CXX_SCAN_FOR_MODULES: "OFF"}}
  # A checker changes nothing in what is built.
  - {when: not scans and not helper.from_user, remove: helper}
why: CMake does not look for a checker while configuring. From 3.28 on it scans every C++20 source for modules under Ninja.
symptoms:
  - pattern: CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS-NOTFOUND
    fix: Install clang-scan-deps, or add -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
  - pattern: 'Error running ''(?P<helper>[^''\n]+)'': [Nn]o such file'
    message: CMake runs {helper} on each source, and it is not on this machine
    fix: Install it, or unset the CMAKE_CXX_CLANG_TIDY or similar variable that names it.
examples:
  fires:
    - given: {machine: {system: Linux}, cmake: {generator: Ninja}, group: {is_built: true}, helper: {name: clang-tidy, path: null}}
      severity: error
  quiet:
    - given: {machine: {system: Linux}, cmake: {generator: Ninja}, group: {is_built: true}, helper: {path: /usr/bin/clang-tidy}}
