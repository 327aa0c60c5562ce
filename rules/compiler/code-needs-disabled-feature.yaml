summary: A source, or a package that it includes, uses exceptions or `typeid`, which a flag turns off.
each:
  group: build.groups
  code: group.doubtful_code
let:
  flag: group.last_flag(["-fno-" + split(code.needs, "-f")[-1]])
when: code.kind == "disabled-feature" and group.is_built and code.failure is not None
severity: error
at: flag
message: '{code.file} uses {code}, and {group} is compiled with {flag}'
detail: 'The compiler says: {code.failure}'
fix: Keep {flag} from {group}, or add {code.needs} after it.
once_per: [flag]
remedies:
  # Without -fno-rtti the code may no longer link to the library that brought the flag.
  - {when: flag.text == "-fno-exceptions" and not flag.from_user, remove: flag}
why: Such flags often come from a dependency, as from `llvm-config --cxxflags`, or from a parent project.
symptoms:
  - pattern:
      - exception handling disabled, use
      - cannot use '(?:throw|try)' with exceptions disabled
    fix: Remove -fno-exceptions, or add -fexceptions after it.
  - pattern:
      - (?:cannot use .typeid.|.dynamic_cast. not permitted) with .?-fno-rtti
      - use of (?:typeid|dynamic_cast) requires -frtti
    fix: Remove -fno-rtti, or add -frtti after it.
examples:
  fires:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: disabled-feature, failure: disabled}}, severity: error}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: disabled-feature, failure: null}}}
