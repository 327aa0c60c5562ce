summary: CMake refuses an argument of the command, such as a -D without a value, a generator or a preset.
each:
  refusal: >-
    cmake.refusals("argument") + cmake.refusals("generator") + cmake.refusals("preset")
    + cmake.refusals("not-configured") + cmake.refusals("platform")
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - {when: refusal.kind == "platform", text: "drop it: only Visual Studio's generators take one"}
  - {when: refusal.kind == "argument" and refusal.detail != "", text: "{refusal.detail}"}
  - {when: refusal.kind == "argument", text: "write {refusal.subject}=ON, or another value"}
  - {when: refusal.kind == "generator", text: "drop -G, or use one of: {refusal.detail}"}
  - {when: refusal.kind == "preset", text: "use one that `cmake --list-presets` shows, or correct the presets file"}
  - text: run cmake -B {quote(refusal.subject)} first
remedies:
  - {when: refusal.kind == "generator", remove: refusal}
  - {when: refusal.kind == "not-configured", fresh: true}
  - {when: 'refusal.kind == "platform" or matches(refusal.subject, "^(-j\\d*|--verbose)$")', remove: refusal}
  - {when: 'matches(refusal.subject, "^-D(\\w+_)?(USE|WITH|ENABLE|BUILD)_(?!TYPE)\\w+$")', replace: refusal, with: "{refusal.subject}=ON"}
why: CMake stops before it reads the project.
symptoms:
  - pattern:
      - Could not create named generator (?P<generator>.+)
      - does not support (?:platform|toolset) specification
      - CMAKE_GENERATOR was set but the specified generator
      - Parse error in command line argument
      - No such (?:\w+ )?preset in
      - Cannot use hidden (?:\w+ )?preset
      - Could not use disabled (?:\w+ )?preset
      - 'Error: could not load cache'
      - 'CMake Error: Unknown argument -'
    message: this CMake has no generator {generator}
    fix: correct the argument; `cmake --help` lists the generators, and `cmake --list-presets` the presets
examples:
  fires:
    - {given: {refusal: {kind: argument, message: -DX has no value, subject: -DX, detail: ""}}, fix: -DX=ON}
  quiet:
    - given: {cmake: {refusals: []}}
