summary: A source uses a part of the standard library that this compiler cannot instantiate.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "newer-compiler" and group.is_built and code.failure is not None
severity: error
at: code
message: '{code.file} uses {code}, which {group.compiler.title} cannot compile with its {group.standard_library}'
detail: 'It says: {code.failure}'
fix: Use gcc, or {code.needs} or later.
once_per: [group.compiler]
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {CXX: "{other}"}}
why: Before release 16, clang checks a member's constraints when its class is instantiated, which the views of libstdc++ do not survive.
symptoms:
  - pattern: "iterator_concepts\\.h:\\d+:\\d+: error: no matching function for call to '__begin'"
    message: the views of libstdc++ do not compile with this clang
    fix: Use gcc, or clang 16 or later.
examples:
  fires:
    - {given: {group: {is_built: true}, code: {kind: newer-compiler, failure: no matching function}}, severity: error}
  quiet:
    - {given: {group: {is_built: true}, code: {kind: newer-compiler, failure: null}}}
