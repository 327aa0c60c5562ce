summary: A source includes a header of the project or of a local repository that neither its target nor a dependency declares.
each:
  header: bazel.undeclared_headers
when: header.certain
severity: error
at: header
message: '{header.file} includes {header}, which is not among the files of {header.user} or of its dependencies'
detail: The compile runs in a sandbox that has only the declared files.
fix:
  - {when: header.owner is not None, text: 'add "{header.owner}" to the `deps` of {header.user}'}
  - {when: not header.is_in_workspace, text: 'add {header.path}, as a relative path, to the `hdrs` of the library that stands for its folder'}
  - text: add {basename(header.name)} to the `srcs` of {header.user}, or to the `hdrs` of a library that it depends on
once_per: [header.path]
why: Other build systems find any header that is on disk, so a glob() or a list of sources easily leaves one out.
symptoms:
  - pattern: undeclared inclusion\(s\) in rule
    fix: Add the header to the rule's `srcs`, or depend on the library that has it in `hdrs`.
  - pattern: 'fatal error: ''?(?P<subject>[\w./+-]+)(?:'' file not found|: No such file)'
    also: --sandbox_debug
    kind: shared
    message: the sandbox may lack {subject}
    fix: If it is in the project, add it to the rule's `srcs`, or depend on the library that has it in `hdrs`.
examples:
  fires:
    - given: {header: {certain: true, owner: "//lib:util", user: "//:app"}}
      fix: //lib:util
  quiet:
    - given: {header: {certain: false}}
