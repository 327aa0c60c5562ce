summary: --action_env or --repo_env names a tool or a toolkit that is not there.
each:
  path: bazel.variables
when: >-
  matches(path.text, "^(/|[A-Za-z]:[/\\\\])[^:,;]*$")
  and matches(path.variable, "_(BIN|EXECUTABLE|HOME|PATHS?|ROOT|DIR)$|^(PYTHON|BAZEL_(SH|VC|VS|LLVM))$")
  and not matches(path.variable, "LIBRARY_PATH|INCLUDE_PATH|PKG_CONFIG|CACHE|TE?MP|OUT|LOG|^(XDG|GO|CARGO|TEST)")
  and not bazel.last("remote_executor").value and not machine.exists(path.text)
severity: warning
at: path
message: "{path.variable} is set to {path}, which does not exist"
detail: Whatever repository rule or action uses it will fail.
fix:
  - when: build.file("configure") is not None or build.file("configure.py") is not None
    text: run the project's configure script again, so that it writes a new {path.variable}
  - text: set {path.variable} to a path that exists, or run the step that wrote this line again
why: >-
  Configure scripts write absolute paths into rc files, which outlive the virtual environment or toolkit that they name.
  Only the last value of a variable counts, and an entry of a search list such as LD_LIBRARY_PATH may be absent.
symptoms:
  - pattern:
      - 'Invalid \w+ path: (?P<path>/\S+)'
      - Cannot find .* at (?P<path>/\S+)
      - '(?P<path>(?<![\w/.])/\S+): No such file or directory'
    also: '^ *ERROR: '
    kind: shared
    message: a setting in an rc file may still name {path}, which is not there
    fix: run the project's ./configure again, or correct the --action_env or --repo_env that names it
  - pattern: 'ERROR: .*(?:[Ff]etch|repository|[Gg]enrule)'
    kind: ordinary
examples:
  fires:
    - given: {path: {text: /venv/bin/python3, variable: PYTHON_BIN_PATH}, bazel: {last: null}, machine: {exists: false}}
  quiet:
    - given: {path: {text: /venv/bin/python3, variable: PYTHON_BIN_PATH}, bazel: {last: null}, machine: {exists: true}}
    - given: {path: {text: /opt/lib, variable: LD_LIBRARY_PATH}, bazel: {last: null}, machine: {exists: false}}
    - given:
        path: {text: /dt9/usr/bin/gcc, variable: GCC_HOST_COMPILER_PATH}
        bazel: {last: {value: "grpcs://farm"}}
        machine: {exists: false}
