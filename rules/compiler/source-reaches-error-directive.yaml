summary: With these flags and this compiler, a source reaches an `#error` of the project.
each:
  group: build.groups
  line: group.error_directives
when: 'build.system == "cmake" and not line.may_be_rewritten and line.certain and not line.follows_missing_header'
severity: error
at: line
message: '{line.file} stops the compile of {group} with #error {line}'
fix:
  - when: 'matches(line.text, "(?i)c\\+\\+ ?\\d\\d")'
    text: Raise CMAKE_{group.language}_STANDARD; {group} is compiled with standard {group.standard}.
  - {text: 'Give {group} the definition, flag or compiler that the conditions around this line ask for.'}
once_per: [line.file, line]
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
    - given: {build: {system: cmake}, group: app, line: {may_be_rewritten: false, certain: true, follows_missing_header: false}}
      severity: error
  quiet:
    - {given: {build: {system: cmake}, group: app, line: {may_be_rewritten: false, certain: false}}}
