summary: A conda environment on the run path has its own copy of a library that is linked from elsewhere.
each:
  target: build.targets
  library: target.libraries
when: build.system == "cmake" and library.hidden_by is not None
severity: warning
at: library.hidden_by
message: >-
  {target} links {library.path}, but will load the {library.soname} of {library.hidden_by.conda_environment}, because
  {library.hidden_by.name} comes from there
detail: If that copy is older, the first run fails on a symbol or a version.
fix: Take both libraries from the environment or both from the system, and configure in a new build folder.
once_per: [library.path]
why: CMake puts the folder of each linked library on the run path, and the loader looks there first for every library.
symptoms:
  - pattern: '(?:conda|mamba|miniforge|envs)\S{0,100}/lib/(?P<library>[^/\s]+): version .(?P<version>[\w.]+). not found'
    message: the conda environment's {library} is loaded, and it lacks {version}
    fix: Take both libraries from the environment or both from the system, and configure in a new build folder.
  - pattern:
      - 'undefined (?:reference to .|symbol: ).*@'
      - version \S+ not found
      - symbol lookup error
    also: may be hidden by files in
    kind: shared
sources: [https://github.com/darktable-org/darktable/issues/2180]
examples:
  fires:
    - {given: {build: {system: cmake}, library: {hidden_by: libproj.so}}, severity: warning}
  quiet:
    - given: {build: {system: cmake}, library: {hidden_by: null}}
