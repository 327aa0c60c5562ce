summary: Under `layering_check`, a source includes a header of a library that its target does not name in `deps`.
each:
  header: bazel.indirect_headers
when: header.certain and not any(each.path == header.path for each in bazel.undeclared_headers)
severity: error
at: header
message: '{header.file} includes {header}, and under layering_check {header.user} must depend on {header.owner} itself'
fix: add "{header.owner}" to the `deps` of {header.user}
why: Only clang enforces that feature, so a project that is developed with gcc does not notice.
symptoms: [does not depend on a module exporting]
examples:
  fires:
    - given: {bazel: {undeclared_headers: []}, header: {certain: true, owner: "//lib:util", user: "//:app"}}
      fix: //lib:util
  quiet:
    - given: {header: {certain: false}}
