summary: The project's own message(FATAL_ERROR) is reached with these options.
each:
  refusal: cmake.refusals("guard")
let:
  absent: first(search for search in cmake.failed_searches if search.name == refusal.subject)
  is_half_installed: 'matches(refusal.message, "The imported target .* references the file")'
severity: error
at: refusal
message: "the project stops the configure: {refusal.message}"
fix:
  - {when: absent is not None and len(absent.prefixes) > 0, text: "add -DCMAKE_PREFIX_PATH={quote(absent.prefixes[0])}"}
  - {when: absent is not None, text: "{absent.install}"}
  - when: is_half_installed
    text: install the package that has that file, since its CMake files were installed without it
  - {when: 'refusal.detail != ""', text: "change what its condition tests: {refusal.detail}"}
  - text: do what the message asks
once_per: [refusal.line if is_half_installed else refusal.message]
remedies:
  - each: {prefix: absent.prefixes}
    when: cmake.variable("CMAKE_PREFIX_PATH").set_by != "file"
    define: {CMAKE_PREFIX_PATH: "{[prefix] + split(cmake.variable('CMAKE_PREFIX_PATH').text, ';')}"}
  - each: {prefix: absent.prefixes}
    environment: {CMAKE_PREFIX_PATH: ["{prefix}", "{machine.environment('CMAKE_PREFIX_PATH').text or ''}"]}
  - each:
      group: '[first(each for each in build.groups if each.language == language) for language in build.languages]'
      other: group.compiler.alternatives if matches(refusal.detail, "CMAKE_" + group.language + "_COMPILER_") else []
    compiler: {"{group.language}": "{other}"}
  # The condition tests a package's version, and another release is installed beside this one.
  - each:
      variable: '[split(word, "_")[0] + "_DIR" for word in split(refusal.detail, " ") if matches(word, "^\\w+_VERSION")]'
      other: machine.other_versions(cmake.variable(variable).text)
    define: {"{variable}": "{other}"}
    fresh: true
why: >-
  Every condition on the way to the message is known. One that depends on something that only a real configure can work
  out, such as try_compile or a script's output, never leads here.
symptoms:
  - pattern: 'CMake Error at (?!.{0,200}share/cmake[^/]*/Modules/)(?P<place>.+?:\d+) \(_*(?:message|MESSAGE)\): ?(?P<text>.*)'
    message: 'the project stops the configure at {place}: {text}'
    fix: do what the message asks
  - pattern: CMake Error at .* \(_*(?:message|MESSAGE)\)
    kind: ordinary
sources: [https://github.com/DARMA-tasking/vt/issues/1233]
examples:
  fires:
    - given: {refusal: {message: A needs B, subject: "", detail: A is ON}, cmake: {failed_searches: []}}
      fix: A is ON
  quiet:
    - given: {cmake: {refusals: []}}
