summary: A repository is declared only in WORKSPACE, which this Bazel does not read.
each:
  repository: bazel.workspace.repositories
let:
  workspace: bazel.workspace
when: >-
  workspace.has_workspace_file and not workspace.workspace_file_is_read
  and (repository.in_workspace_file or not workspace.has_module_file)
  and repository.name not in ["bazel_tools", "local_config_platform"] and not startswith(repository.name, "@")
  and not repository.in_module_file
  and not any(startswith(flag.value, repository.name + "=") for flag in bazel.every("inject_repository"))
verdicts:
  - when: >-
      repository.in_workspace_file
      and not any(startswith(flag.value, repository.name + "=") for flag in bazel.every("override_repository"))
    severity: error
  - {severity: warning}
at: repository
message: >-
  @{repository} is not declared in MODULE.bazel, and {bazel} does not read WORKSPACE{
  "" if bazel.version >= "9" else " with these flags"}
detail: The build stops where it first needs that repository.
once_per: [workspace]
fix:
  - when: bazel.version < "9"
    text: add `common --enable_workspace` to .bazelrc, or declare @{repository} in MODULE.bazel
  - text: use Bazel 7, or declare @{repository} and the other repositories of WORKSPACE in MODULE.bazel
remedies:
  - {when: bazel.version < "9", arguments: --enable_workspace}
why: >-
  Bazel 8 reads WORKSPACE only with --enable_workspace. Bazel 9 never does: it accepts that flag and --noenable_bzlmod,
  and ignores both. It writes an empty MODULE.bazel on its first run, so that file's presence proves no migration.
symptoms:
  - pattern: No repository visible as '@(?P<repository>[^'\n]+)' from main repository
    kind: usual
    message: '@{repository} is not declared in MODULE.bazel, and a WORKSPACE file that declares it is not read'
    fix: use Bazel 7, or declare @{repository} and the other repositories of WORKSPACE in MODULE.bazel
sources: [https://github.com/google/glog/issues/1127]
examples:
  fires:
    - given:
        repository: {name: schemas, in_workspace_file: true, in_module_file: false}
        bazel:
          version: 9.0.0
          every: []
          workspace: {has_workspace_file: true, workspace_file_is_read: false, has_module_file: false}
      severity: error
    - given:
        repository: {name: schemas, in_workspace_file: true, in_module_file: false}
        bazel:
          version: 8.1.0
          every: []
          workspace: {has_workspace_file: true, workspace_file_is_read: false, has_module_file: true}
      severity: error
      fix: --enable_workspace
  quiet:
    - given:
        repository: {name: schemas, in_workspace_file: true, in_module_file: true}
        bazel: {every: [], workspace: {has_workspace_file: true, workspace_file_is_read: false, has_module_file: true}}
    - given:
        repository: {name: schemas, in_workspace_file: true, in_module_file: false}
        bazel: {workspace: {has_workspace_file: true, workspace_file_is_read: true}}
