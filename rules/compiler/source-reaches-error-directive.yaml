summary: With these flags and this compiler, a source reaches an `#error` of the project.
each:
  group: build.groups
  line: group.error_directives
let:
  standard: first(level for level in ["23", "20", "17", "14", "11"] if matches(line.text, "(?i)c\\+\\+ ?" + level))
when: 'not line.may_be_rewritten and line.certain and not line.follows_missing_header'
severity: error
at: line
message: '{line.file} stops the compile of {group} with {"" if startswith(line.text, "static_assert") else "#error "}{line}'
fix:
  - when: 'standard is not None and build.system == "bazel"'
    text: Add --cxxopt=-std=c++{standard} --host_cxxopt=-std=c++{standard}
  - when: standard is not None
    text: Raise CMAKE_{group.language}_STANDARD; {group} is compiled with standard {group.standard}.
  - {text: 'Give {group} the definition, flag or compiler that the conditions around this line ask for.'}
once_per: [line.file, line]
remedies:
  - {when: standard is not None, replace: group.requested_standard, with: "{standard}"}
  - {when: standard is not None and build.system == "cmake", define: {"CMAKE_{group.language}_STANDARD": "{standard}"}}
  - {when: standard is not None and build.system == "bazel", flags: {CXX: "-std=c++{standard}"}}
  - {when: 'group.cuda is not None and "extended" in line.text', flags: {CUDA: --extended-lambda}}
  - {when: 'group.cuda is None and "openmp" in lower(line.text)', flags: {"{group.language}": -fopenmp}}
  - each: {other: group.compiler.alternatives}
    when: 'matches(line.text, "(?i)cuda \\d|nvcc" if group.language == "CUDA" else "(?i)gcc|clang|compiler")'
    compiler: {"{group.language}": "{other}"}
why: The project's own check is in its sources, so it fails only when the build gets there.
symptoms:
  - pattern: 'error: #error:? (?P<text>.*)'
    kind: shared
    message: 'a source reaches #error {text}'
    fix: Give it the definition, flag or compiler that the conditions around that line ask for.
  - pattern: '\d: (?:fatal )?error: '
    also: ^[ \d|]*# *error\b
    kind: ordinary
examples:
  fires:
    - given: {group: app, line: {may_be_rewritten: false, certain: true, follows_missing_header: false}}
      severity: error
  quiet:
    - {given: {group: app, line: {may_be_rewritten: false, certain: false}}}
