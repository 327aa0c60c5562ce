summary: The compiler was replaced under its name, and the build folder holds the LTO bytecode of the old one.
each:
  refusal: cmake.refusals("stale-objects")
severity: error
at: refusal
message: "{refusal.message}"
detail: That object counts as up to date, and the link cannot read it.
fix: cmake --build {quote(build.folder)} --target clean
why: Neither Make nor Ninja compiles again because the compiler has changed, and GCC reads only the bytecode of its own release.
symptoms:
  - pattern: 'bytecode stream in file .[^\n]*CMakeFiles/[^\n]*\.o. generated with LTO version'
    fix: Clean the build folder, and build again.
sources: [https://github.com/rr-debugger/rr/issues/2884]
examples:
  fires:
    - {given: {refusal: {message: a.o holds the LTO bytecode of GCC 11}, build: {folder: /b}}, fix: --target clean}
  quiet:
    - given: {cmake: {refusals: []}}
