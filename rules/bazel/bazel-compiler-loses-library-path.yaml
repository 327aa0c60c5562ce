summary: The compiler starts only with LD_LIBRARY_PATH, which Bazel keeps from its actions.
each:
  group: build.groups if bazel is not None and bazel.lost_library_path_error is not None else []
when: group.is_built and group.host is None
severity: error
at: group.compiler
message: '{group.compiler} does not run without LD_LIBRARY_PATH, which Bazel''s actions do not get: {bazel.lost_library_path_error}'
fix: Pass --action_env=LD_LIBRARY_PATH --host_action_env=LD_LIBRARY_PATH
once_per: [group.compiler]
remedies:
  - {arguments: [--action_env=LD_LIBRARY_PATH, --host_action_env=LD_LIBRARY_PATH]}
why: >-
  A compiler from a cluster's module often finds its own libraries through LD_LIBRARY_PATH. Bazel tries it in the user's
  environment, but under --incompatible_strict_action_env, the default from Bazel 9 on, runs it without that variable.
symptoms:
  - pattern: 'error while loading shared libraries: (?P<library>[^:\s]+)'
    also: 'Compiling \S+ (?:\[for \w+\] )?failed'
    kind: usual
    message: the compiler does not find {library} in Bazel's actions
    fix: Pass --action_env=LD_LIBRARY_PATH --host_action_env=LD_LIBRARY_PATH
sources: [https://github.com/bazelbuild/bazel/issues/585]
examples:
  fires:
    - given:
        bazel: {lost_library_path_error: 'error while loading shared libraries: libisl.so.10'}
        group: {is_built: true, host: null}
  quiet:
    - given:
        bazel: {lost_library_path_error: 'error while loading shared libraries: libisl.so.10'}
        group: {is_built: false}
