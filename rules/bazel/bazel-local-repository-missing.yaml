summary: A repository that the build uses stands for a folder that does not exist, or holds no repository.
each:
  repository: bazel.workspace.repositories
let:
  folder: repository.absent_folder
when: folder is not None
severity: error
at: folder
message: '@{repository} stands for the folder {folder}, which does not exist or holds no repository'
detail: The build stops where it first needs that repository.
fix: >-
  install or check out what belongs in {folder}, or change `path` to where it is on this machine
once_per: [folder]
why: Such paths are often those of the authors' machine or container, or a submodule that is not checked out.
symptoms:
  - pattern:
      - The repository's path is .* but (?:this directory|it) does not exist
      - No (?:MODULE\.bazel, REPO\.bazel, or )?WORKSPACE file found in
      - MODULE\.bazel expected but not found at
    fix: install or check out what belongs in that folder, or change `path` to where it is on this machine
sources: [https://github.com/ApolloAuto/apollo/issues/12804]
examples:
  fires:
    - given: {repository: {name: vision, absent_folder: /opt/vision}}
      severity: error
  quiet:
    - given: {repository: {name: vision, absent_folder: null}}
