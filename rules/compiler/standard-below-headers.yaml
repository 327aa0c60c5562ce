summary: The C++ standard in effect is older than a library's headers, or the project's own code, need.
each:
  group: build.groups
  demand: group.standard_demands
let:
  place: group.standard_source if group.requested_standard is None or group.standard_source.text != group.compiler.text else group.requested_standard
when: demand.certain and demand.failure is not None
verdicts:
  - {when: not demand.may_be_worked_around, severity: error}
  - {severity: warning}
at: place
message: '{demand} needs C++{demand.needed}, but {demand.file} is compiled as C++{group.standard}'
detail: 'The compiler says: {demand.failure}'
fix:
  - {when: 'build.system == "bazel"', text: 'Add --cxxopt=-std=c++{demand.needed} --host_cxxopt=-std=c++{demand.needed}'}
  - when: 'group.requested_standard is not None and group.requested_standard.variable is not None'
    text: >-
      Set {group.requested_standard.variable} to {demand.needed} where it is set now. A set() in the project hides a -D,
      and a -std in CMAKE_{group.language}_FLAGS loses to it.
  - {when: group.requested_standard is not None, text: 'Ask for standard {demand.needed} there, not {group.requested_standard}.'}
  - {when: 'startswith(group.standard_source.text, "-")', text: 'Replace {group.standard_source} by -std=c++{demand.needed}'}
  - {text: 'Add -DCMAKE_{group.language}_STANDARD={demand.needed}'}
once_per: [demand.needed, group.standard, group.language]
remedies:
  - {replace: group.requested_standard, with: "{demand.needed}"}
  - when: matches(group.standard_source.text, "^--?std=.*\\+\\+") and group.requested_standard is None
    replace: group.standard_source
    with: '{split(group.standard_source.text, "++")[0]}++{demand.needed}'
  - define: {"CMAKE_{group.language}_STANDARD": "{demand.needed}"}
  - flags: {"{group.language}": "-std=c++{demand.needed}"}
why: >-
  TensorFlow, PyTorch, LLVM, Thrust and others raise the standard of their headers from release to release, and their
  include folders do not raise it for the code that uses them.
symptoms:
  - pattern:
      - error.*(?:requires?|needs?) (?:at least )?C\+\+ ?(?P<standard>14|17|20)
      - C\+\+(?P<standard>14|17|20) or later compatible compiler is required
      - C\+\+ versions less than C\+\+(?P<standard>\d\d) are not supported
    message: a header needs C++{standard}, and an older standard is in effect
    fix: >-
      Pass -DCMAKE_CXX_STANDARD={standard}, or under Bazel --cxxopt=-std=c++{standard}, and remove any older -std.
  - pattern:
      - ^(?!.*\.c\w*:\d).*'(?P<name>optional|variant|string_view|filesystem|any|span|byte|\w+_v)' is not a member of 'std'
      - ^(?!.*\.c\w*:\d).*'(?P<name>optional|variant|string_view|filesystem|any|span|byte|\w+_v)' in namespace 'std' does not name
      - '''(?P<name>\w+_v)'' is not a member of ''std'''
      - no (?:template|type|member) named '(?P<name>optional|variant|string_view|filesystem|any|span|byte|\w+_v)' in namespace 'std'
      - ^(?!.*\.c\w*:\d).*'std::(?P<name>optional|variant|string_view|filesystem|any|span|byte|\w+_v)' has not been declared
    kind: usual
    message: std::{name} may be newer than the C++ standard in effect
    fix: Raise CMAKE_CXX_STANDARD, or under Bazel the -std of --cxxopt, and remove any older -std.
  - pattern: 'error: '
    also: is only available from C\+\+(?P<standard>\d\d) onwards
    kind: usual
    message: the code uses a part of C++{standard}, and an older standard is in effect
  - pattern:
      - 'error: .*''std(?:''|::)'
      - 'error: .*C\+\+ ?\d\d'
      - '\.h(?:pp)?[:(]\d+.*: error'
    kind: ordinary
examples:
  fires:
    - given: {group: app, demand: {certain: true, failure: not a member of std, may_be_worked_around: false}}
      severity: error
    - given: {group: app, demand: {certain: true, failure: not a member of std, may_be_worked_around: true}}
      severity: warning
  quiet:
    - {given: {group: app, demand: {certain: true, failure: null}}}
