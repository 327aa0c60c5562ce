summary: -isystem names the compiler's own /usr/include, so the C++ library no longer finds the C library's headers.
each:
  group: build.groups
let:
  flag: group.reordered_system_folder
when: group.is_built and not group.is_trial and flag is not None
severity: error
at: flag
message: '{flag} puts that folder before the C++ library''s, whose `#include_next` then finds nothing'
fix: Remove {flag}. The compiler searches that folder anyway.
once_per: [flag]
remedies:
  - {remove: flag}
why: CMake drops this folder from a target's include folders, but not from its options.
symptoms:
  - pattern: 'c\+\+/\S+: fatal error: .?(?:stdlib|math)\.h(?:. file not found|: No such file)'
    fix: Remove -isystem /usr/include from the flags.
examples:
  fires:
    - {given: {group: {is_built: true, is_trial: false, reordered_system_folder: -isystem/usr/include}}, severity: error}
  quiet:
    - {given: {group: {is_built: true, is_trial: false, reordered_system_folder: null}}}
