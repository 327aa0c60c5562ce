summary: A label that the build needs names no package, target or file.
each:
  refusal: bazel.refusals("no-package") + bazel.refusals("no-target") + bazel.refusals("no-file")
let:
  submodule: >-
    first(folder for folder in build.empty_submodules if startswith(build.source + "/" + refusal.subject + "/", folder + "/"))
severity: error
at: refusal
message: "{refusal.message}"
detail: The build stops where it first needs that label.
fix:
  - when: refusal.kind != "no-target" and submodule is not None
    text: run `git submodule update --init --recursive`, since the submodule {submodule} is not checked out
  - when: refusal.detail != ""
    text: write {refusal.detail} if that is meant
  - when: build.file("configure") is not None or build.file("configure.py") is not None
    text: run the project's configure script if that writes {refusal.subject}; else correct the label
  - text: correct the label, or add {refusal.subject}
why: >-
  A checkout may lack a submodule, or a file that a setup step writes. A target counts as absent only in a package that
  was read to the end and calls no rule or macro that could declare it.
symptoms:
  - pattern:
      - "no such package '(?P<subject>[^'@\\n]*)': BUILD file not found"
      - no such target '[^'\n]*:(?P<subject>[^'\n]+)'
      - missing input file '[^'\n]*:(?P<subject>[^'\n]+)'
      - rule '[^'\n]*:(?P<subject>[^'\n]+)' does not exist
      - "cannot load '[^'\\n]*:(?P<subject>[^'\\n]+)': no such file"
      - is invalid because '(?P<subject>[^'\n]*)' is not a package
      - "Unable to find package for [^\\n]*BUILD file not found"
      - "Every \\.bzl file must have a corresponding package"
    message: a label leads to {subject}, which is not there
    fix: check out the submodules and run the project's setup step, or else correct the label
examples:
  fires:
    - given:
        refusal: {kind: no-package, subject: third_party/fmt, detail: "", message: "//third_party/fmt:fmt needs a BUILD file"}
        build: {source: /w, empty_submodules: [/w/third_party/fmt]}
      fix: git submodule update
    - given: {refusal: {kind: no-target, subject: "//:ap", detail: "//:app", message: "there is no target //:ap"}}
      fix: write //:app
  quiet:
    - given: {bazel: {refusals: []}}
