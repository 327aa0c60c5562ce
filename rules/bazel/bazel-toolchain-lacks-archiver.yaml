summary: The workspace's own toolchain names an `ar` that is absent, or is a placeholder.
each:
  archiver: '[bazel.own_toolchain.archiver] if bazel.own_toolchain is not None else []'
when: archiver is not None and (archiver.path is None or archiver.name in ["false", "true"])
severity: error
at: archiver
message: 'The ar of {bazel.own_toolchain} is {archiver}, which {"is not installed" if archiver.path is None else "makes no archive"}'
detail: Bazel runs it for each cc_library that a program links.
fix: Set the tool path "ar" to a real archiver, such as /usr/bin/ar.
remedies:
  - {each: {other: machine.programs("ar")}, replace: archiver, with: "{other}"}
why: A toolchain must name every tool, so those that its first build did not need are often given as /bin/false.
symptoms:
  - pattern: 'Linking \S+\.a failed: \(Exit 1\): false failed'
    message: the toolchain's ar is a placeholder
    fix: Set the tool path "ar" to a real archiver, such as /usr/bin/ar.
examples:
  fires:
    - given: {archiver: {path: /bin/false, name: "false"}}
  quiet:
    - given: {archiver: {path: /usr/bin/ar, name: ar}}
