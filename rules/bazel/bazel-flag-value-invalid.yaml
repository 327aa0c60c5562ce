summary: A flag has a value outside the few that it takes.
each:
  refusal: bazel.refusals("flag-value")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it loads a target.
fix: "give --{refusal.subject} one of these: {refusal.detail}"
remedies:
  - each: {flag: "[bazel.last(refusal.subject)]"}
    when: flag.name == "compilation_mode"
    replace: flag
    with: '--{flag.name}={"opt" if lower(flag.value) == "release" else nearest(flag.value, split(refusal.detail, ", "))}'
why: >-
  Bazel converts each value as it reads it, so a wrong one is an error even if a later flag overrides it.
symptoms:
  - pattern: 'While parsing option (?P<flag>--[\w-]+).*: (?:Not a valid |Variable definitions|.* (?:is not an? (?:boolean|int)|does not follow))'
    message: '{flag} has a value that it does not take'
    fix: give {flag} one of the values that the log lists
examples:
  fires:
    - given: {refusal: {message: -c release is wrong, subject: compilation_mode, detail: 'fastbuild, dbg, opt'}}
      fix: dbg, opt
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
