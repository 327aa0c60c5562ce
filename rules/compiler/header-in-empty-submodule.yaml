summary: A source includes a header that is looked for in a submodule that is not checked out.
each:
  group: build.groups
  header: group.missing_headers
when: >-
  len(header.empty_submodules) > 0 and not header.is_standard and header.library is None and not header.is_generated
  and not header.follows_missing_header and header.certain
verdicts:
  - {when: header.path_is_known and not header.may_be_generated, severity: error}
  - {when: header.is_named_like_submodule, severity: warning}
at: header
message: '{header.file} includes {header}, which is looked for in a submodule that is empty: {header.empty_submodules}'
fix: git submodule update --init --recursive
once_per: [build.source]  # one command checks out all of them
why: An include folder need not exist, so configuring passes and the first source that needs the submodule fails.
symptoms:
  - pattern: 'fatal error: ''?(?P<subject>[\w./+-]+)(?:'' file not found|: No such file)'
    kind: shared
    message: '{subject} may be in a submodule that is not checked out'
    fix: git submodule update --init --recursive
examples:
  fires:
    - given:
        group: app
        header:
          {empty_submodules: [vendor/json], is_standard: false, library: null, is_generated: false,
           follows_missing_header: false, certain: true, path_is_known: true, may_be_generated: false}
      severity: error
  quiet:
    - {given: {group: app, header: {empty_submodules: []}}}
    - {given: {group: app, header: {empty_submodules: [vendor/json], is_generated: true}}}
