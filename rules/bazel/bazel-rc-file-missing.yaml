summary: An rc file that is imported, or named by --bazelrc, does not exist.
each:
  refusal: bazel.refusals("rc-file-missing")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it reads the command.
fix:
  - when: build.file("configure") is not None or build.file("configure.py") is not None
    text: run the project's configure script if that writes {refusal.subject}; else write `try-import` for `import`
  - text: create {refusal.subject}, or stop naming it. In an rc file, `try-import` in place of `import` makes it optional
remedies:
  - when: build.file("configure") is None and build.file("configure.py") is None and startswith(refusal.line.text, "import")
    replace: refusal.line
    with: try-{refusal.line}
why: >-
  A plain import and --bazelrc need their file. A relative path starts at the current folder, and not at the
  importing file; %workspace% is the only name that is substituted.
symptoms:
  - pattern:
      - Unexpected error reading (?:config|\.blazerc) file
      - Nonexistent path in import declaration
      - Unable to read \.bazelrc file
    fix: create the file, or stop naming it. In an rc file, `try-import` in place of `import` makes it optional
examples:
  fires:
    - given: {refusal: {message: the rc file a.rc does not exist, subject: a.rc}, build: {file: null}}
      fix: create a.rc
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
