summary: An include folder that the user named is a level off, so another copy of the header is used.
each:
  group: build.groups
  header: group.bypassed_folders
when: header.certain
severity: warning
at: header.given
message: '{header.given.label} does not hold {header}, so {header.path} is used instead'
fix: Set {header.given.label} to {header.right_folder}
why: The compiler goes on searching, so the build silently uses another version than the one that was asked for.
examples:
  fires:
    - {given: {group: app, header: {certain: true}}, severity: warning}
  quiet:
    - {given: {group: app, header: {certain: false}}}
