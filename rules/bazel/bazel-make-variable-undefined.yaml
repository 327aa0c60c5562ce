summary: The flags of a C++ rule use a $(NAME) that no --define gives.
each:
  refusal: bazel.refusals("make-variable")
let:
  exported: machine.environment(refusal.subject)
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - {when: refusal.detail == "command", text: 'Write its flags out, or make them in a repository rule.'}
  - {when: exported is not None, text: 'Bazel does not read the environment there. Add {quote("--define=" + refusal.subject + "=" + exported.text)}'}
  - text: Add --define={refusal.subject}=VALUE
once_per: [refusal.subject]
remedies:
  - {when: exported is not None and refusal.detail == "", arguments: "--define={refusal.subject}={exported}"}
why: These are Bazel's own Make variables. They come from --define and from the rule's `toolchains`, and no shell expands them.
symptoms:
  - pattern: '\$\((?P<subject>[\w-]+)[^)\n]*\) not defined'
    message: a rule uses the Make variable {subject}, which is not defined
    fix: Add --define={subject}=VALUE, or write the value out.
  - {pattern: '\$\([\w-]+.?: No such file|cannot find \$\([\w-]+|unrecognized command.line option .--(?:libs|cflags)', kind: shared}
examples:
  fires:
    - given: {refusal: {subject: SDK, detail: "", message: it is not defined}, machine: {environment: null}}
      fix: --define=SDK=
  quiet:
    - given: {bazel: {refusals: []}}
