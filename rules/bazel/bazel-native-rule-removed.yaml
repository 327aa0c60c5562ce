summary: A C++ rule is used without a `load`, and Bazel 9 no longer has it built in.
each:
  rule: bazel.workspace.rules
when: >-
  bazel.version >= "9" and not bazel.last("incompatible_autoload_externally").value
  and rule.kind in ["cc_binary", "cc_import", "cc_library", "cc_shared_library", "cc_test"] and rule.is_native
severity: error
at: rule
message: "{rule} uses {rule.kind} without loading it, and {bazel} no longer has that rule built in"
once_per: [rule.kind]
fix: >-
  add `load("@rules_cc//cc:{rule.kind}.bzl", "{rule.kind}")` to the file that calls it, and a bazel_dep on rules_cc to
  MODULE.bazel
why: Bazel 9 moved the C++ rules to rules_cc, and loads them by itself only under --incompatible_autoload_externally.
symptoms:
  - pattern:
      - This rule has been removed from Bazel
      - name 'cc_\w+' is not defined
    fix: >-
      load the rule from @rules_cc//cc in the file that calls it, and add a bazel_dep on rules_cc to MODULE.bazel
examples:
  fires:
    - given: {rule: {text: "//:app", kind: cc_binary, is_native: true}, bazel: {version: 9.0.0, last: null}}
      fix: "@rules_cc//cc:cc_binary.bzl"
  quiet:
    - given: {rule: {kind: cc_binary, is_native: false}, bazel: {version: 9.0.0, last: null}}
    - given: {rule: {kind: cc_binary, is_native: true}, bazel: {version: 7.7.1, last: null}}
    - given: {rule: {kind: cc_binary, is_native: true}, bazel: {version: 9.0.0, last: {value: "+@rules_cc"}}}
