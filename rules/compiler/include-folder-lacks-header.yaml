summary: An include folder is a level above or below the one that holds the header.
each:
  group: build.groups
  header: group.missing_headers
when: header.near_miss is not None and header.path_is_known and not header.may_be_generated and header.certain
severity: error
at: header.near_miss
message: '{header.near_miss.label} does not hold {header}, which {header.file} includes'
fix:
  - when: build.system == "bazel"
    text: Put {header.right_folder}, as a relative path, in the `includes` of a library that {group} depends on, and the headers there in its `hdrs`.
  - {when: header.near_miss.variable is not None, text: 'Set {header.near_miss.variable} to {header.right_folder}'}
  - {text: 'Use {header.right_folder} as the include folder.'}
once_per: [header.near_miss]
remedies:
  - {replace: header.near_miss, with: "{header.right_folder}"}
  - flags: {"{group.language}": "-I{header.right_folder}"}
why: find_path() neither searches nor checks when its variable already has a value.
symptoms:
  - pattern: 'fatal error: ''?(?P<subject>[\w.+-]+/[\w./+-]+)(?:'' file not found|: No such file)'
    kind: shared
    message: an include folder may be a level above or below the one that holds {subject}
    fix: Use as the include folder the one in which {subject} is found by that whole name.
  - pattern: 'fatal error: ''?(?P<subject>[\w./+-]+)(?:'' file not found|: No such file)'
    kind: ordinary
examples:
  fires:
    - given:
        group: app
        header: {near_miss: /opt/sdk, path_is_known: true, certain: true, may_be_generated: false}
      severity: error
  quiet:
    - {given: {group: app, header: {near_miss: null}}}
