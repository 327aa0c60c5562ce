summary: A script that the build runs has Windows line ends.
each:
  script: build.crlf_scripts
let:
  harm: >-
    "its #! line names no interpreter that will start" if script.effect == "interpreter" else
    "the shell does not see its keywords" if script.effect == "syntax" else
    "a carriage return ends the last word of its commands"
verdicts:
  - when: script.effect != "words" and script.must_pass
    severity: error
  - when: script.effect != "words" and cmake is not None and len(cmake.refusals("guard")) > 0
    severity: error
  - severity: warning
at: script
message: "{script} has CRLF line ends, so {harm}"
detail: A checkout with core.autocrlf, or a copy from Windows, has them. "*.sh text eol=lf" in .gitattributes prevents it.
once_per: [script]
fix: perl -pi -e 's/\r$//' {quote(script.path)}
why: >-
  CMake, compilers and Python read CRLF without complaint. The kernel and the shell do not: for them the carriage return
  is part of the line's last word.
symptoms:
  - pattern:
      - '\^M: bad interpreter'
      - '\\r''?: No such file or directory'
      - '\\r''?: command not found'
      - syntax error near unexpected token `\$'\S*\\r'
    fix: Convert the script with perl -pi -e 's/\r$//' SCRIPT. "*.sh text eol=lf" in .gitattributes keeps it so.
  - pattern:
      - '(?P<subject>(?<!\S)[\w./+-]+): not found'
      - '(?P<subject>(?<!\S)[\w./+-]+): cannot execute'
      - '\d: Syntax error: '
    kind: ordinary
examples:
  fires:
    - {given: {script: {text: gen.sh, path: /p/gen.sh, effect: interpreter, must_pass: true}}, severity: error}
    - {given: {script: {text: gen.sh, path: /p/gen.sh, effect: words, must_pass: true}}, severity: warning}
    - {given: {script: {text: gen.sh, path: /p/gen.sh, effect: syntax, must_pass: false}, cmake: {refusals: []}}, severity: warning}
  quiet:
    - given: {build: {crlf_scripts: []}}
