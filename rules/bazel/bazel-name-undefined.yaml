summary: A Starlark file uses a name that nothing defines, or loads one that the other file does not have.
each:
  refusal: bazel.refusals("name-undefined")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel refuses the whole file.
fix:
  - {when: 'startswith(refusal.detail, "native.")', text: "write {refusal.detail}, since only a BUILD file has the bare name"}
  - {when: 'refusal.detail != ""', text: "add `{refusal.detail}` before it"}
  - text: correct the name, or load {refusal.subject} from the file that defines it
remedies:
  - when: 'matches(refusal.detail, "^load|use_repo_rule") and startswith(refusal.line.text, refusal.subject + "(")'
    replace: refusal.line
    with: "{refusal.detail}; {refusal.line}"
why: Rules such as git_repository and http_archive were built in once, and old instructions still leave out their `load`.
symptoms:
  - pattern:
      - "ERROR: .*name '(?!cc_)(?P<subject>\\w+)' is not defined"
      - does not contain symbol '(?P<subject>\w+)'
    message: a Starlark file uses {subject}, which is not defined
    fix: correct the name, or load it from the file that defines it
examples:
  fires:
    - given: {refusal: {subject: glob, detail: native.glob, message: the name glob is not defined}}
      fix: write native.glob
  quiet:
    - given: {bazel: {refusals: []}}
