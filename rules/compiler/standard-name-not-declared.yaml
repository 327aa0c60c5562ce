summary: A source uses a name of the C or C++ library without its header, or without the feature macro that reveals it.
each:
  group: build.groups
  name: group.undeclared_names
when: name.header is not None and group.is_built and name.failure is not None
severity: error
at: name
message: '{name.file} uses {name}, which none of its headers declares with {group.compiler.title}'
detail: 'It says: {name.failure}'
fix:
  - when: name.feature_macro is not None and build.system == "bazel"
    text: The C library declares it only on request. Add {name.feature_macro} to the `local_defines` of {group}.
  - when: name.feature_macro is not None
    text: The C library declares it only on request. Add target_compile_definitions({group} PRIVATE {name.feature_macro})
  - {text: 'Add #include <{name.header}> to {name.file}.'}
once_per: [name.header, name.file]
remedies:
  - {when: name.feature_macro is not None, flags: {C: "-D{name.feature_macro}"}}
  # In C, a header that is forced in would come before the feature macros of the other sources.
  - {when: group.language == "CXX" and build.system == "cmake", flags: {CXX: [-include, "{name.header}"]}}
why: >-
  Each release of a standard library includes fewer headers by the way: gcc 13 and 15 dropped <cstdint>. From gcc 14 and
  clang 16 on, C may not call an undeclared function. And -std=c99, unlike -std=gnu99, hides the names of POSIX.
symptoms:
  - pattern:
      - "error: '(?:std::)?(?P<name>u?int(?:\\d+|ptr|max)_t)' (?:does not name a type|was not declared|has not been declared|is not a member of 'std'|in namespace 'std' does not name)"
      - "error: (?:unknown type name|no (?:type|member) named) '(?P<name>u?int(?:\\d+|ptr|max)_t)'"
    message: '{name} is used without its header'
    fix: 'Add #include <stdint.h> to that file, or -include stdint.h to the flags.'
  - pattern:
      - "error: (?:implicit declaration of|call to undeclared(?: library)?) function '(?P<subject>\\w+)'"
      - "error: (?:use of undeclared identifier|no (?:member|template|type) named|unknown type name) '(?P<subject>\\w+)'"
      - "error: '(?:std::)?(?P<subject>\\w+)' (?:undeclared|was not declared|has not been declared|is not a member of 'std'|in namespace 'std' does not name)"
    kind: ordinary
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true}, name: {file: a.h, header: cstdint, feature_macro: null, failure: not declared}}
      fix: <cstdint>
  quiet:
    - given: {build: {system: cmake}, group: {is_built: true}, name: {header: cstdint, failure: null}}
