summary: A --config is used that no rc file in effect defines.
each:
  refusal: bazel.refusals("config-undefined")
let:
  holder: >-
    first(file for file in [build.file(path) for path in ["tools/bazel.rc", "bazel.rc", "tools/.bazelrc", "bazelrc"]]
          if file is not None and any(":" + refusal.subject + " " in line.text for line in file.lines))
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it loads a target. {refusal.detail}
fix:
  - when: holder is not None
    text: add `import %workspace%/{holder}` to .bazelrc. That file defines the config, and Bazel does not read it by itself
  - when: build.file("configure") is not None or build.file("configure.py") is not None
    text: run the project's configure script if that writes the config; else drop --config={refusal.subject} or define it
  - text: drop --config={refusal.subject}, or define it with a line `build:{refusal.subject} FLAGS` in .bazelrc
remedies:
  - {arguments: "--bazelrc={build.source}/{holder}"}
why: >-
  A config is defined by a line with at least one flag, for this command or for one that it inherits from, in the
  system, workspace or home rc file, a --bazelrc file, or a file that one of those imports. Names are case-sensitive.
symptoms:
  - pattern: Config value '?(?P<subject>[^'\s]*)'? is not defined in any \.rc file
    message: no rc file defines --config={subject}
    fix: drop --config={subject}, or define it with a line `build:{subject} FLAGS` in .bazelrc
sources: [https://github.com/tensorflow/tensorflow/issues/23398]
examples:
  fires:
    - given:
        refusal: {message: no rc file defines it, subject: release, detail: ""}
        build: {file: {text: tools/bazel.rc, lines: ["build:release -c opt"]}}
      fix: import %workspace%/tools/bazel.rc
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
