summary: A custom command that the build runs starts a program that is not on this machine.
each:
  program: build.step_programs
when: 'machine.system != "Windows" and program.path is None'
verdicts:
  - when: program.searched_by is not None
    severity: error
    message: The search for {program.searched_by} found no program, and a custom command runs {program}
    fix: Install the program, or give its path with -D{program.searched_by}=PATH
  - when: program.script is not None
    severity: error
    message: The build runs {program.script}, whose interpreter {program} is not installed
    fix: Install {program.name}, or name an installed interpreter in that line.
  - {when: not program.may_be_a_target, severity: error}
  - {severity: warning}
at: program
message: A custom command runs {program}, which is not installed
fix: Install {program.name}, or name the program by its full path.
remedies:
  - {each: {other: machine.programs(program.name)}, replace: program, with: "{other}"}
why: CMake does not check the commands that it writes into the build, so the build stops when it reaches this one.
symptoms:
  - pattern: '(?P<variable>\b\w+)-NOTFOUND: (?:(?:command )?not found|No such file)'
    message: a build step runs {variable}, whose search found nothing
    fix: Install the program, or pass -D{variable}=PATH.
  - pattern:
      - '/bin/(?:ba)?sh: (?:\d+: |line \d+: )?(?P<program>[\w./][\w./+-]*): (?:command )?not found'
      - 'make(?:\[\d+\])?: (?P<program>[\w./][\w./+-]*): (?:No such file or directory|Command not found)'
    also:
      - \] Error 127$
      - '^ *FAILED: '
      - \(Exit 127\)
    kind: usual
    message: a build step runs {program}, which is not on this machine
    fix: Install {program}, or name it by its full path.
  - pattern:
      - "/usr/bin/env: .(?P<program>[\\w.+-]+).: No such file or directory"
      - '(?P<program>/[\w./+-]+): bad interpreter: No such file'
    also: Executing genrule
    message: a script of the build needs {program}, which was not found
    fix: Install {program}, or name an installed interpreter in the script's first line.
examples:
  fires:
    - {given: {machine: {system: Linux}, program: {text: X-NOTFOUND, path: null, searched_by: X}}, severity: error}
    - {given: {machine: {system: Linux}, program: {text: gen, path: null, searched_by: null, script: null, may_be_a_target: true}}, severity: warning}
  quiet:
    - {given: {machine: {system: Linux}, program: {path: /usr/bin/bison}}}
