summary: A source uses a macro that the build files define, but not for this target or this configuration.
each:
  group: build.groups
  name: group.undeclared_names
when: name.definition is not None and group.is_built and name.failure is not None
severity: error
at: name
message: '{name.file} uses {name}, and its definition at {name.definition} does not reach {group}'
detail: '{group.compiler.title} says: {name.failure}'
fix:
  - when: startswith(name.definition.text, "tools/bazel.rc")
    text: Bazel no longer reads that file. Add `import %workspace%/tools/bazel.rc` to .bazelrc.
  - when: build.system == "bazel"
    text: Pass the --config that defines {name}, or add it to the `local_defines` of {group}.
  - text: >-
      Turn on the option under which {name} is defined, or define it for {group} too. A PRIVATE definition does not reach
      the targets that link its own.
once_per: [name]
why: A macro that only an `#if` tests may be absent. One that the code uses as a value has to be defined on every branch.
symptoms:
  - pattern: "error: (?:use of undeclared identifier '[A-Z][A-Z\\d_]+'|'[A-Z][A-Z\\d_]+' (?:undeclared|was not declared))"
    kind: ordinary
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true}, name: {definition: CMakeLists.txt, failure: not declared}}
      fix: PRIVATE
  quiet:
    - given: {group: {is_built: true}, name: {definition: CMakeLists.txt, failure: null}}
