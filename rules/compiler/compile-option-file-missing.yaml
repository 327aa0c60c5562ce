summary: A compile option names a file or a folder that is not there.
each:
  group: build.groups
  option: group.absent_files
when: build.system == "cmake" and group.is_built and option.failure is not None
severity: error
at: option
message: '{option.path} does not exist, and {group} is compiled with {option}'
detail: '{group.compiler.title} says: {option.failure}'
fix:
  - {when: 'startswith(option.text, "-I")', text: 'Remove that include folder, or create it. -Wmissing-include-dirs makes it an error.'}
  - {when: '"profile" in option.text and "use=" in option.text', text: 'Make the profile first, or build without {option}.'}
  - {text: 'Correct the path in {option.label}.'}
once_per: [option.path]
remedies:
  - when: startswith(option.text, "-I")
    after_target: {"{group}": "target_compile_options({group} PRIVATE -Wno-missing-include-dirs)"}
why: CMake passes a path in a flag on without a look at it.
symptoms:
  - pattern:
      - 'error: (?P<path>\S+): No such file or directory \[-Werror=missing-include-dirs'
      - 'error: (?:Could not read|Error in reading) profile (?P<path>\S+): No such file'
      - "cannot (?:load plugin|read spec file) '?(?P<path>[^'\\s:]+)"
    message: a compile option names {path}, which is not there
    fix: Correct the path, or remove the option.
  - pattern:
      - '(?i)error: .*(?:no such file or directory|file not found)'
      - cannot find crt\w+\.o
    kind: ordinary
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true}, option: {text: --sysroot=/x, path: /x, failure: no features.h}}
      severity: error
  quiet:
    - given: {build: {system: cmake}, group: {is_built: true}, option: {failure: null}}
