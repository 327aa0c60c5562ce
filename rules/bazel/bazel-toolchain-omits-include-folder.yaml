summary: The workspace's own toolchain does not list a folder from which its compiler reads headers.
each:
  group: build.groups if bazel.own_toolchain is not None else []
let:
  toolchain: bazel.own_toolchain
  folders: toolchain.unlisted_folders(group)
when: group.is_built and group.compiler.path is not None and len(folders) > 0
severity: error
at: toolchain
message: '{group.compiler.title} reads headers in {folders[0]}, which the cxx_builtin_include_directories of {toolchain} do not list'
detail: Bazel refuses the first object that was compiled with one of them.
fix: 'Add these to cxx_builtin_include_directories: "{join(folders, "\", \"")}"'
once_per: [toolchain]
why: >
  Bazel checks every file that a compile has read. One outside the workspace must lie in a folder that the toolchain lists, and
  a compiler's folders change with its version and with the distribution.
symptoms:
  - pattern: absolute path inclusion\(s\) found in rule
    message: a compile read headers outside the workspace, in a folder that the toolchain does not list
    fix: >-
      if they are the compiler's own, add their folder to the toolchain's cxx_builtin_include_directories, or run
      `bazel clean --expunge` if Bazel configured the toolchain before the compiler changed
  - pattern: '^\s*''/(?:usr|opt)/\S*include\S*''$'
    also: 'undeclared inclusion\(s\) in rule'
    message: a compile read headers of the system, in a folder that the toolchain does not list
    fix: add their folder to the toolchain's cxx_builtin_include_directories
examples:
  fires:
    - given:
        group: {is_built: true, compiler: {path: /usr/bin/gcc}}
        bazel: {own_toolchain: {unlisted_folders: [/usr/lib/gcc/x86_64-linux-gnu/12/include]}}
  quiet:
    - given: {group: {is_built: true, compiler: {path: /usr/bin/gcc}}, bazel: {own_toolchain: {unlisted_folders: []}}}
