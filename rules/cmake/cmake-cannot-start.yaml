summary: The CMake in the command does not start, because the loader lacks a library for it or takes too old a copy.
each:
  refusal: cmake.refusals("cannot-start")
let:
  others: '[each for each in split(machine.environment("LD_LIBRARY_PATH").text or "", ":") if each != refusal.detail]'
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - when: refusal.detail != ""
    text: 'Update the library in {refusal.detail}, or leave that folder out: export LD_LIBRARY_PATH={quote(join(others, ":"))}'
  - text: Install CMake again, or put the folder of that library on LD_LIBRARY_PATH.
why: LD_LIBRARY_PATH goes before the system's folders for every program, so an environment's old libstdc++ reaches CMake too.
symptoms:
  - pattern:
      - '^\S*cmake: /\S+: version \S+ not found'
      - '^\S*cmake: (?:error while loading shared libraries|symbol lookup error)'
    message: CMake itself does not start
    fix: Take the folder of that library off LD_LIBRARY_PATH, or install CMake again.
sources: [https://github.com/skokec/DAU-ConvNet/issues/6]
examples:
  fires:
    - given: {refusal: {message: cmake cannot start, detail: ""}}
      severity: error
  quiet:
    - given: {cmake: {refusals: []}}
