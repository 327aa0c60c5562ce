summary: A library was built before C++17 with Abseil's own string_view, and its caller is compiled as C++17 or later.
each:
  target: build.targets
  library: target.libraries
  group: target.groups if library.has_abseil_view else []
let:
  call: library.call_with_abseil_view(group)
  place: group.standard_source if group.requested_standard is None else group.requested_standard
when: call is not None if group.language == "CXX" and group.standard_year >= 2017 else False
severity: error
at: place
message: '{group} is compiled as C++{group.standard}, and {library.described} was built as C++14 or older, with another absl::string_view'
detail: '{call}() takes one, so the link or the first load fails on an undefined symbol.'
fix: Compile {group} as C++14, or use a build of the library for C++17, such as TensorFlow 2.10 or later.
once_per: [library.path]
why: >
  From C++17 on, absl::string_view is an alias of std::string_view, which changes the symbol of every function that takes one.
  TensorFlow up to 2.9 is built as C++14, while gcc 11 and later compile C++17 by default.
symptoms:
  - pattern: 'undefined symbol: _ZNK?(?:10tensorflow|4absl)\w*St17basic_string_view'
    kind: usual
    message: the code is compiled as C++17, and the library may have been built as C++14
    fix: Compile it as C++14.
examples:
  fires:
    - given:
        library: {has_abseil_view: true, call_with_abseil_view: InitInternal}
        group: {language: CXX, standard_year: 2017}
  quiet:
    - given:
        library: {has_abseil_view: true}
        group: {language: CXX, standard_year: 2014}
