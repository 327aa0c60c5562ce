summary: A program calls a function that a shared library of the build does not export.
each:
  target: build.targets
let:
  call: target.link.hidden_call
when: build.system == "cmake" and target.link is not None and call is not None and target.link.checks_symbols
severity: error
at: call
message: '{target} calls {call}, which is a shared library with hidden visibility and does not export it'
detail: Everything compiles, and then the link fails on that function.
fix: Mark the function with __attribute__((visibility("default"))) or an export macro, or build the library as a static one.
once_per: [call.variable or call]
remedies:
  - each: {group: target.link.shared_groups}
    when: not call.from_user and endswith(call.text, " of " + join([group], ""))
    after_target: {"{group}": "target_compile_options({group} PRIVATE -fvisibility=default)"}
why: Under -fvisibility=hidden a shared library exports only what is marked. A static build of the same library hides nothing.
symptoms:
  - {pattern: 'undefined (?:reference to .|symbol: )', kind: ordinary}
examples:
  fires:
    - given: {build: {system: cmake}, target: {link: {hidden_call: open() of core, checks_symbols: true}}}
  quiet:
    - given: {build: {system: cmake}, target: {link: {hidden_call: null}}}
