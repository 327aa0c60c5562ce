summary: A compile flag names an include folder outside the workspace and the compiler's own folders.
each:
  folder: bazel.include_folders
when: not any(startswith(folder.text + "/", own + "/") for own in bazel.built_in_include_folders)
severity: warning
at: folder
message: the include folder {folder} is outside Bazel's execution root, and is not one of the compiler's own
detail: Bazel refuses a compile whose flags name such a folder.
fix: >-
  drop the flag, wrap {folder} in a repository with new_local_repository, and depend on a cc_library in it that has
  `includes = ["."]`
why: >-
  Bazel must know every header that a compile reads. It allows an absolute include path only under the folders that the
  toolchain declares, which for the auto-configured one are those that the compiler searches by itself.
symptoms:
  - pattern: include path '(?P<folder>[^'\n]+)' references a path outside of the execution root
    message: Bazel does not allow the include folder {folder}, which is outside the workspace
    fix: >-
      drop the flag, wrap the folder in a repository with new_local_repository, and depend on a cc_library in it
examples:
  fires:
    - given: {folder: /opt/sdk/include, bazel: {built_in_include_folders: [/usr/include, /usr/local/include]}}
  quiet:
    - given: {folder: /usr/local/include, bazel: {built_in_include_folders: [/usr/include, /usr/local/include]}}
    - given: {folder: /usr/include/eigen3, bazel: {built_in_include_folders: [/usr/include]}}
