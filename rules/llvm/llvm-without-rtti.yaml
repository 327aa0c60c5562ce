summary: Code with RTTI uses the C++ headers of an LLVM that was built without.
each:
  target: build.targets
  group: target.groups
let:
  llvm: target.linked_llvm or target.included_llvm(group)
  # base-class-lacks-rtti blocks that.
  certain: >-
    target.link is not None and target.link.derives_classes
    and any(each.base_without_rtti(group) is not None and not target.may_define_class(each.base_without_rtti(group))
    for each in target.libraries if each.format == "elf")
when: >
  group.language == "CXX" and target.included_llvm(group) is not None and not llvm.rtti and group.rtti
  and any(matches(each.name, "^(llvm/(?!Config/)|clang/|mlir/)") for each in group.includes)
  and not certain
verdicts:
  # LLVM instantiates the options of plain types itself. The class of any other is made here, and derives from its own.
  - when: >-
      target.kind == "executable" and target.link.checks_symbols and target.linked_llvm is not None
      and not target.may_define_class("Option") and target.link.source_matching(group,
      "(?ms)^static (llvm::)?cl::list<|^enum (class )?(\\w+)\\b.*^static (llvm::)?cl::opt<\\3>") is not None
    severity: error
    detail: Its command line options derive from a class of LLVM, so the link fails on the typeinfo for llvm::cl::Option.
  - {severity: warning}
at: group
message: '{group} is compiled with RTTI, and LLVM {llvm.release} in {llvm.prefix} was built without'
detail: A class that derives from one of LLVM's will lack its base's type information when it is linked or loaded.
fix: Compile {group} with -fno-rtti, in CMake under if(NOT LLVM_ENABLE_RTTI).
once_per: [llvm.prefix]
why: LLVM is built without RTTI by default, and its CMake package does not pass that on. Linux distributions turn it on.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?:typeinfo for (?:llvm|clang|mlir)::|_ZTIN(?:4llvm|5clang|4mlir))'
    fix: Compile the code that uses LLVM with -fno-rtti, in CMake under if(NOT LLVM_ENABLE_RTTI).
sources: [https://github.com/klee/klee/issues/508, https://github.com/adobe/hyde/pull/12]
examples:
  fires:
    - given:
        target: {kind: static, link: null, linked_llvm: {rtti: false}, included_llvm: {release: 14}}
        group: {language: CXX, rtti: true, includes: [{name: llvm/Pass.h}]}
      severity: warning
  quiet:
    - given: {target: {linked_llvm: {rtti: true}, included_llvm: {release: 14}}, group: {language: CXX}}
