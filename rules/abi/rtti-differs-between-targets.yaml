summary: Code with RTTI derives from a class of a target that is compiled with -fno-rtti.
each:
  target: build.targets
  group: >-
    target.link.groups
    if target.kind == "executable" and any(each.language == "CXX" and not each.rtti for each in target.link.groups + target.link.shared_groups)
    else []
let:
  base: target.link.own_base_without_rtti(group)
when: group.language == "CXX" and group.rtti and target.link.format == "elf" and target.link.checks_symbols and base is not None
severity: error
at: base
message: '{group} is compiled with RTTI and derives from {base}, and {base.library} is compiled with -fno-rtti'
detail: Everything compiles, and then the link fails on the typeinfo for {base}.
fix: Compile {base.library} with RTTI, or the sources that derive from {base} with -fno-rtti.
once_per: [base.library]
remedies:
  - after_target: {"{base.library}": "target_compile_options({base.library} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-frtti>)"}
why: >-
  The type information of a class points to that of its base, which is made only where the base's first virtual function is
  compiled. A subproject's flags do not reach the targets that link it.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?:typeinfo for |_ZTI)'
    kind: shared
sources: [https://github.com/google/leveldb/issues/731]
examples:
  fires:
    - given:
        target: {link: {format: elf, checks_symbols: true, own_base_without_rtti: {text: Comparator, library: store}}}
        group: {language: CXX, rtti: true}
  quiet:
    - given: {group: {language: CXX, rtti: false}}
