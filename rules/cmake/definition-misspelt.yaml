summary: Nothing reads a -D name, and a name that is read is nearly the same.
each:
  definition: cmake.definitions
let:
  meant: cmake.variable(definition.similar)
when: definition.similar is not None and not definition.is_used and (meant is None or not meant.means(definition.text))
severity: warning
at: definition
message: nothing reads {definition.name}; the name that counts is {definition.similar}
fix: -D{definition.similar}={quote(definition.text)}
why: >-
  CMake accepts any name. Each of FindPython, FindPython3 and the old FindPythonInterp has its own spelling of the
  interpreter's variable, and the names of packages are case-sensitive.
sources: [https://github.com/tuxu/python-samplerate/pull/37]
examples:
  fires:
    - given: {definition: {name: WITH_ORC, text: "ON", similar: WITH_OCR, is_used: false}, cmake: {variable: {means: false}}}
      fix: -DWITH_OCR=ON
  quiet:
    - given: {definition: {similar: WITH_OCR, is_used: true}}
    - given: {definition: {similar: null}}
