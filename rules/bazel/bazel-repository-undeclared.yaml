summary: A repository is used that no file which this Bazel reads declares.
each:
  repository: bazel.workspace.repositories
let:
  workspace: bazel.workspace
  # Bazel adds these to every WORKSPACE.
  comes_with_workspace: >-
    matches(repository.name, "^(rules_.*|platforms|host_platform|bazel_.*|local_.*|remote.*|android.*|com_google_protobuf|protobuf)$")
  workspace_lacks_it: >-
    not repository.in_workspace_file and workspace.workspace_file_is_plain and not comes_with_workspace
    if workspace.workspace_file_is_read else not workspace.has_workspace_file
when: >-
  repository.name not in ["bazel_tools", "local_config_platform"] and not startswith(repository.name, "@")
  and workspace_lacks_it and not (workspace.module_file_is_read and repository.in_module_file)
  and not any(
    startswith(flag.value, repository.name + "=")
    for flag in bazel.every("inject_repository") + bazel.every("override_repository"))
verdicts:
  - when: repository.in_module_file
    severity: error
    message: >-
      @{repository} is declared only in MODULE.bazel, which {bazel} does not read{
      " unless it is told to" if bazel.version < "7" else " with these flags"}
    fix: add `common --enable_bzlmod` to .bazelrc{", or use Bazel 7 or newer" if bazel.version < "7" else ""}
  - severity: error
at: repository
message: '@{repository} is used here, and {"MODULE.bazel" if workspace.module_file_is_read else "WORKSPACE"} does not declare it'
detail: The build stops where it first needs that repository.
fix:
  - when: workspace.module_file_is_read
    text: add a bazel_dep for it to MODULE.bazel, with repo_name = "{repository}" if the module has another name
  - text: declare @{repository} in WORKSPACE
once_per: [workspace]
why: >-
  Bazel 6 reads MODULE.bazel only with --enable_bzlmod. Under Bzlmod a module sees only the repositories that it names
  itself, and not those of its dependencies.
symptoms: ["Repository '@+[^']+' is not defined"]
sources: [https://github.com/kiron1/bazel-compile-commands/issues/49]
examples:
  fires:
    - given:
        repository: {name: packaging, in_workspace_file: false, in_module_file: true}
        bazel:
          version: 6.5.0
          every: []
          workspace: {workspace_file_is_read: true, workspace_file_is_plain: true, module_file_is_read: false}
      fix: --enable_bzlmod
    - given:
        repository: {name: rules_cc, in_module_file: false}
        bazel: {every: [], workspace: {workspace_file_is_read: false, has_workspace_file: false, module_file_is_read: true}}
      fix: bazel_dep
  quiet:
    - given:
        repository: {name: packaging, in_workspace_file: false, in_module_file: false}
        bazel: {every: [], workspace: {workspace_file_is_read: true, workspace_file_is_plain: false, module_file_is_read: false}}
    - given:
        repository: {name: rules_cc, in_workspace_file: false, in_module_file: false}
        bazel: {every: [], workspace: {workspace_file_is_read: true, workspace_file_is_plain: true, module_file_is_read: false}}
