summary: CC, CXX, CUDACXX or a toolchain file comes after the build folder has chosen its compiler.
each:
  setting: cmake.lost_settings("compiler-is-cached")
severity: warning
at: setting.instead
message: "{setting.name}={setting} is ignored: this build folder keeps {setting.instead}"
fix:
  - {when: cmake.version >= "3.24", text: add --fresh}
  - text: use a new build folder
why: CMake reads these variables on the first configure of a folder only, and says nothing later.
sources: [https://github.com/rust-lang/cmake-rs/issues/97]
examples:
  fires:
    - given: {setting: {name: CC, text: clang, instead: /usr/bin/gcc}, cmake: {version: "3.25"}}
  quiet:
    - given: {cmake: {lost_settings: []}}
