summary: A repository that the build uses stands for a folder that does not exist.
each:
  repository: bazel.workspace.repositories
let:
  folder: repository.absent_folder
when: >-
  folder is not None and not (bazel.workspace.module_file_is_read and repository.in_module_file)
  and not any(startswith(flag.value, repository.name + "=") for flag in bazel.every("override_repository"))
severity: error
at: folder
message: '@{repository} stands for the folder {folder}, which does not exist'
detail: The build stops where it first needs that repository.
fix: >-
  install or check out what belongs in {folder}, or change `path` to where it is on this machine
once_per: [folder]
why: Such paths are often those of the authors' machine or container, or a submodule that is not checked out.
symptoms: ["The repository's path is .* but (?:this directory|it) does not exist"]
sources: [https://github.com/ApolloAuto/apollo/issues/12804]
examples:
  fires:
    - given: {repository: {name: vision, absent_folder: /opt/vision, in_module_file: false}, bazel: {every: []}}
      severity: error
  quiet:
    - given: {repository: {name: vision, absent_folder: null}, bazel: {every: []}}
    - given: {repository: {name: vision, absent_folder: /opt/vision}, bazel: {every: [{value: vision=/usr}]}}
