summary: A genrule starts a program that is on your PATH, and not on the fixed one that its action gets.
each:
  program: bazel.programs_off_action_path
severity: error
at: program
message: A genrule needs {program}, which is in {dirname(program.path)}, and actions get a fixed PATH without that folder
fix: Add --action_env=PATH --host_action_env=PATH, or make the program one of the rule's `tools`.
once_per: [program]
remedies:
  - {arguments: [--action_env=PATH, --host_action_env=PATH]}
why: >
  Under --incompatible_strict_action_env, which is the default from Bazel 9 on, PATH is /bin:/usr/bin:/usr/local/bin. Virtual
  environments and conda environments are not on it.
symptoms:
  - pattern:
      - "/usr/bin/env: .(?P<program>[\\w.+-]+).: No such file or directory"
      - '/bin/bash: (?:line \d+: )?(?P<program>[\w.+-]+): command not found'
    also: Executing genrule
    message: '{program} may be installed in a folder that is not on the PATH of actions'
    fix: Add --action_env=PATH --host_action_env=PATH.
examples:
  fires:
    - given: {program: {text: python, path: /opt/env/bin/python}}
  quiet:
    - given: {bazel: {programs_off_action_path: []}}
