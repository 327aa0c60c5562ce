summary: A flag is written in a form that Bazel cannot read.
each:
  refusal: bazel.refusals("flag-malformed")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it loads a target.
fix:
  - when: refusal.subject == "--config"
    text: write --config=NAME
  - when: startswith(refusal.subject, ["-//", "-@"])
    text: put `--` before the target patterns, so that {refusal.subject} is not taken for a flag
  - when: matches(refusal.subject, "^-[cj]=?[^=]")
    text: write the value as a word of its own, as in `-c opt` and `-j 8`
  - when: matches(refusal.subject, "^-[DIOWLlfgm]|^-std=")
    text: write --{"linkopt" if matches(refusal.subject, "^-([Ll]|Wl,)") else "copt"}={refusal.subject} if it is meant for the compiler
  - text: write it as --name=value, --name or --noname
remedies:
  - when: matches(refusal.subject, "^-j=?\\d+$")
    replace: refusal
    with: --jobs={split(split(refusal.subject, "-j")[0], "=")[0]}
  - {when: 'matches(refusal.subject, "^-[DIO]|^-W[^l]")', replace: refusal, with: "--copt={refusal.subject}"}
  - {when: 'startswith(refusal.subject, "-std=c++")', replace: refusal, with: "--cxxopt={refusal.subject}"}
why: >-
  Bazel takes --name=value, --name value, and --name or --noname for a switch. A name cannot be shortened, a
  one-letter flag takes its value as the next word, and inside a config --config needs its = sign.
symptoms:
  - 'Invalid options syntax: '
  - Unexpected value after boolean option
  - Expected value after --
  - Illegal use of 'no' prefix
  - is not in the form --config=value
examples:
  fires:
    - given: {refusal: {message: -j8 is no flag, subject: -j8}}
      fix: -j 8
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
