summary: A C source uses `asm` or `typeof`, which a strict -std takes away.
each:
  group: build.groups
  code: group.doubtful_code
let:
  lenient: '"-std=gnu" + group.standard'
when: code.kind == "extension" and group.is_built and code.failure is not None
severity: error
at: group.standard_source
message: '{code.file} uses {code}, which is no keyword under {group.standard_source}'
detail: '{group.compiler.title} says: {code.failure}'
fix: Compile it with {lenient}{" (C_EXTENSIONS ON)" if build.system == "cmake" else ""}, or write __{code}__.
once_per: [group.standard_source]
remedies:
  - after_target: {"{group}": "set_target_properties({group} PROPERTIES C_EXTENSIONS ON)"}
  - {replace: group.standard_source, with: "{lenient}"}
why: Only the GNU dialects have these words without underscores.
symptoms:
  - pattern:
      - "error: 'asm' undeclared"
      - "error: use of undeclared identifier 'asm'"
      - "(?:implicit declaration of|call to undeclared) function 'typeof'"
    fix: Compile with -std=gnu11 or its kin, not with -std=c11.
  - {pattern: "error: expected ';'", also: '\btypeof ?\(', kind: ordinary}
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true, standard: "11"}, code: {kind: extension, failure: undeclared}}
      fix: -std=gnu11
  quiet:
    - given: {build: {system: cmake}, group: {is_built: true}, code: {kind: extension, failure: null}}
