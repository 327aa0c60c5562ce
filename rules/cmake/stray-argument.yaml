summary: A setting is typed so that CMake takes it for a path, and ignores it.
each:
  stray: cmake.strays
let:
  is_value: matches(stray.previous, "^-D.*=$")
  is_item: matches(stray.previous, "^-D.*=.*\\.(so|a|dylib)$") and matches(stray.text, "\\.(so|a|dylib)$")
when: is_value or is_item or matches(stray.text, "^[\\w–—-]+(:[A-Z]+)?=")
verdicts:
  - when: is_value
    severity: warning
    message: "{stray.previous} sets an empty value, and {stray} is ignored"
    fix: "{quote(stray.previous + stray.text)}"
  - when: is_item
    severity: warning
    message: "{stray} is ignored, since the blank before it ends the list"
    fix: "{quote(stray.previous + ';' + stray.text)}, with a semicolon before each further item"
  - severity: warning
at: stray
message: "{stray} is ignored: without a dash CMake takes it for a path"
fix:
  - {when: 'startswith(stray.text, "D_GLIBCXX")', text: '-DCMAKE_CXX_FLAGS={quote("-" + stray.text)}'}
  - {when: 'matches(stray.text, "^[–—]")', text: type the dash again as a plain hyphen}
  - {when: 'matches(stray.text, "^D(CMAKE|BUILD|USE|WITH|ENABLE)_") or startswith(stray.previous, "-D")', text: '{quote(("-" if startswith(stray.text, "D") else "-D") + stray.text)}'}
  - text: start it with -D
why: CMake prints a warning at most, and some releases print nothing.
symptoms:
  - pattern: source directory "[^"\n]*/(?P<setting>[^/"\n]+=[^"\n]*)" does not exist
    message: CMake takes {setting} for a path
    fix: start it with -D
sources: [https://github.com/laristra/cinch/issues/21]
examples:
  fires:
    - {given: {stray: {text: DUSE_X=ON, previous: build}}, fix: -DUSE_X=ON}
    - {given: {stray: {text: "ON", previous: -DUSE_X=}}, fix: -DUSE_X=ON}
    - {given: {stray: {text: /l/libb.so, previous: -DLIBS=/l/liba.so}}, fix: liba.so;/l/libb.so}
  quiet:
    - given: {stray: {text: ../other, previous: build}}
