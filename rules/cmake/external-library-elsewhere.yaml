summary: An external project puts its library at another path than the one that the build links.
each:
  refusal: cmake.refusals("library-elsewhere")
severity: error
at: refusal
message: 'the library is {refusal.detail}, and the outer build links {refusal.subject}'
detail: The external project is built, and then the link has no such file.
fix: Link {refusal.detail}, or give the project the CMAKE_INSTALL_LIBDIR, build type or BUILD_SHARED_LIBS that the path assumes
why: >-
  An external project has a cache of its own. It chooses lib, lib64 or a multiarch folder by its own prefix, and adds its own
  postfix to the name.
symptoms:
  - pattern: 'No rule to make target .\S+\.(?:a|so)., needed by'
    kind: shared
examples:
  fires:
    - given: {refusal: {subject: /b/lib64/libz.a, detail: /b/lib/libz.a}}
      fix: /b/lib/libz.a
  quiet:
    - given: {cmake: {refusals: []}}
