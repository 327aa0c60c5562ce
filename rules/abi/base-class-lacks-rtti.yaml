summary: Code with RTTI derives from a class of a library that was built with -fno-rtti.
each:
  target: build.targets
  library: target.libraries if target.link.derives_classes else []
  group: target.link.groups
let:
  base: library.base_without_rtti(group)
when: >
  group.language == "CXX" and library.format == "elf" and base is not None and group.rtti and not target.may_define_class(base)
severity: error
at: library
message: '{group} is compiled with RTTI and derives from {base}, and {library.described} was built with -fno-rtti'
detail: The link or the first load fails on the typeinfo for {base}.
fix: Compile the sources that derive from {base} with -fno-rtti, or use a build of {library.name} with RTTI.
once_per: [library.path]
remedies:
  # Nothing else derives from the classes of a program.
  - when: >-
      target.kind == "executable" and all(each.in_project or "." not in each.name for each in group.includes)
      and target.link.code_matching(group, "dynamic_(pointer_)?cast|typeid|any_cast") is None
    after_target: {"{target}": "target_compile_options({target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)"}
why: The type information of a class points to that of its base, which only the library of the base can supply.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?:typeinfo for (?!llvm::|clang::|mlir::)|_ZTI)'
    kind: usual
    fix: Compile the code that derives from the library's classes with -fno-rtti, or use a build of it with RTTI.
  - pattern: 'undefined (?:reference to .|symbol: )typeinfo for (?:llvm|clang|mlir)::'
    kind: shared
sources: [https://github.com/microsoft/vcpkg/issues/8347]
examples:
  fires:
    - given: {target: {may_define_class: false}, group: {language: CXX, rtti: true}, library: {format: elf, name: libdb.a, base_without_rtti: Comparator}}
  quiet:
    - given: {group: {language: CXX, rtti: false}, library: {format: elf, name: libdb.a, base_without_rtti: Comparator}}
