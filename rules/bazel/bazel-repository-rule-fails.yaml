summary: One of the workspace's own repository rules or module extensions reaches its fail() on this machine, or leaves out a target that is needed.
each:
  refusal: bazel.refusals("repository-fails")
severity: error
at: refusal
message: "{refusal.message}"
detail: The build stops where it first needs that repository.
fix:
  - {when: 'refusal.detail != ""', text: "{refusal.detail}"}
  - {when: 'matches(refusal.message, "will fail")', text: do what the message asks}
  - text: configure the workspace so that the rule declares it, or build only the targets that do not need it
why: >-
  Such a rule looks for a program, a folder or a variable, and gives up without it. Every condition on the way to its
  fail() is known. One that depends on a download or on a script's output never leads here.
symptoms:
  - pattern: "An error occurred during the fetch of repository '(?P<subject>[^'\\n]+)'"
    also: Error in fail
    message: the rule that makes the repository {subject} gives up
    fix: do what the line with "Error in fail" asks
sources: [https://github.com/google-ai-edge/mediapipe/issues/869]
examples:
  fires:
    - given: {refusal: {message: the rule will fail, detail: pass --repo_env=SDK=...}}
      fix: SDK
  quiet:
    - given: {bazel: {refusals: []}}
