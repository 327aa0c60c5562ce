summary: A standard container is passed between code with _GLIBCXX_DEBUG and code without.
each:
  target: build.targets
  boundary: target.boundaries
let:
  other: boundary.library or boundary.provider
  flag: boundary.debug_flag
when: flag is not None and boundary.user.standard_library == "libstdc++" and boundary.call_with_container is not None
severity: error
at: flag
message: 'only one of {boundary.user} and {other} is compiled with _GLIBCXX_DEBUG'
detail: '{boundary.call_with_container}() takes a container, so the link or the first load fails on an undefined symbol.'
fix: Define _GLIBCXX_DEBUG for both or for neither. _GLIBCXX_ASSERTIONS adds checks and keeps the ABI.
once_per: [flag]
remedies:
  - {when: 'boundary.provider is not None or not startswith(flag.text, "-D")', flags: {CXX: -D_GLIBCXX_DEBUG}}
  - {when: 'not flag.from_user and startswith(flag.text, "-D")', replace: flag, with: -D_GLIBCXX_ASSERTIONS}
why: In libstdc++'s debug mode the containers are other types, with other names and sizes.
symptoms:
  - pattern: ['undefined (?:reference to .|symbol: ).*std::__debug::', 'undefined symbol: _Z\w*St7__debug']
    message: the caller is compiled with _GLIBCXX_DEBUG, and the library is not
    fix: Define _GLIBCXX_DEBUG for both or for neither.
  - {pattern: 'undefined (?:reference to .|symbol: ).*std::(?:vector|map|set)<', kind: ordinary}
examples:
  fires:
    - given: {boundary: {debug_flag: -D_GLIBCXX_DEBUG, user: {standard_library: libstdc++}, call_with_container: sum}}
  quiet:
    - given: {boundary: {debug_flag: -D_GLIBCXX_DEBUG, user: {standard_library: libstdc++}, call_with_container: null}}
