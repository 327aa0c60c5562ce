summary: Naming another compiler makes CMake drop the cache, with the other -D values of the same command.
each:
  setting: cmake.lost_settings("cache-is-dropped")
severity: warning
at: setting
message: "{setting.name} changes from {setting.instead} to {setting}, so CMake will forget {setting.instead.name}"
detail: It deletes the cache, configures again with the compiler alone, and exits 0.
fix:
  - {when: cmake.version >= "3.24", text: add --fresh}
  - text: use a new build folder
why: A short name that PATH resolves to the cached path is the same compiler. A link to the same file is not.
symptoms:
  - pattern: CMake Error
    also: require your cache to be deleted
    kind: shared
    fix: use a new build folder
examples:
  fires:
    - given: {setting: {name: CMAKE_C_COMPILER, text: clang, instead: {name: USE_TLS, text: /usr/bin/cc}}, cmake: {version: "3.16"}}
      message: forget USE_TLS
  quiet:
    - given: {cmake: {lost_settings: []}}
