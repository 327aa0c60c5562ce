summary: An import line of an rc file is malformed.
each:
  refusal: bazel.refusals("rc-import-invalid")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it reads the command.
fix: write `{refusal.subject}{" BOUND" if endswith(refusal.subject, "version") else ""} PATH`, and quote a path with blanks
why: >-
  import and try-import take exactly one path. try-import-if-bazel-version takes a bound and a path, and the bound
  needs all three parts of a version, unless it starts with ~.
symptoms:
  - pattern: Invalid import declaration in (?:config|\.blazerc) file
    fix: write `import PATH`, and quote a path with blanks
examples:
  fires:
    - given: {refusal: {message: it takes one path, subject: import}}
      fix: import PATH
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
