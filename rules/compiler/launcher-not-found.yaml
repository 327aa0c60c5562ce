summary: The program that is put before the compiler, such as ccache, is not on this machine.
each:
  group: build.groups
when: group.launcher is not None and group.is_built and group.launcher.path is None
severity: error
at: group.launcher
message: The compiler launcher {group.launcher} was not found
fix:
  - {when: group.launcher.variable is not None, text: 'Install {group.launcher.name}, or set {group.launcher.variable} to nothing.'}
  - {text: 'Install {group.launcher.name}, or do not use a launcher.'}
remedies:
  # A launcher only saves time: the build is the same without it.
  - {when: 'matches(group.launcher.name, "cache|distcc|icecc")', remove: group.launcher}
why: CMake does not look for a launcher while configuring, so the first compile fails.
symptoms:
  - pattern:
      - '(?P<launcher>s?ccache|buildcache|distcc|icecc): (?:command )?not found'
      - '(?P<launcher>s?ccache|buildcache|distcc|icecc): No such file'
    message: the compiler launcher {launcher} is not on this machine
    fix: Install it, or unset CMAKE_C_COMPILER_LAUNCHER and CMAKE_CXX_COMPILER_LAUNCHER.
  - pattern: ': (?:command )?not found$'
    kind: ordinary
examples:
  fires:
    - {given: {group: {is_built: true, launcher: {text: ccache, path: null}}}, severity: error}
  quiet:
    - {given: {group: {launcher: null}}}
    - {given: {group: {is_built: true, launcher: {path: /usr/bin/ccache}}}}
