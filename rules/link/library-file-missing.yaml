summary: A library file on a link line does not exist, and nothing in the build makes it.
each:
  target: build.targets
  library: target.libraries
when: not library.by_name and library.kind == "missing"
severity: error
at: library
message: >-
  {target} links {library.described}, which {"does not exist" if library.link_target is None else "is a link to nothing"}
detail: Configuring succeeds, and the build stops when it comes to {target}.
fix:
  - when: library.replacement is not None and library.setting(library.replacement) is not None
    text: '{library.setting(library.replacement)}'
  - when: library.replacement is not None
    text: Link {library.replacement} instead.
  - when: library.link_target is not None
    text: Install {library.link_target}, which the link points to, or link another file.
  - when: library.variable is not None
    text: Set {library.variable} to the library's real path. If it is an old search result, pass -U{library.variable} to search again.
  - text: Install the library there, or correct the path.
once_per: [library]
remedies:
  - {replace: library, with: "{library.replacement}"}
  - {when: 'cmake is not None and library.variable is not None and library.from_user', arguments: "-U{library.variable}"}
why: >
  Neither CMake nor find_library() checks a path that is already set. A result that was cached before an upgrade stays in
  force, and a new CMAKE_PREFIX_PATH does not start another search.
symptoms:
  - pattern:
      - No rule to make target .(?P<subject>[^'\n]*\.(?:so|a|dylib|lib)\b[\d.]*)', needed by
      - 'error: ''(?P<subject>[^''\n]*\.(?:so|a|dylib|lib)\b[\d.]*)'', needed by .*missing and no known rule'
      - cannot find (?P<subject>/(?!\S*libclang_rt)\S+\.(?:so|a))\b
    message: '{subject} does not exist, and nothing in the build makes it'
    fix: Install the library there, or correct the path.
  - pattern:
      - No rule to make target .(?P<subject>[^'\n]*/[^'./\n]+)', needed by
      - 'error: ''(?P<subject>[^''\n]*/[^''./\n]+)'', needed by .*missing and no known rule'
    kind: shared
    message: '{subject} may be a library that was named where its file''s path belongs'
  - pattern:
      - No rule to make target
      - missing and no known rule
      - includes non-existent path
    kind: ordinary
sources: [https://github.com/feelpp/feelpp/issues/452]
examples:
  fires:
    - {given: {library: {by_name: false, kind: missing}}, severity: error}
  quiet:
    - given: {library: {by_name: false, kind: archive}}
