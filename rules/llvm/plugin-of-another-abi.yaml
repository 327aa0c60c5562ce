summary: A pass plugin is compiled for another C++ library, or another std::string, than the LLVM that will load it.
each:
  target: build.targets
  group: target.groups if target.kind in ["module", "shared"] else []
let:
  llvm: target.included_llvm(group)
  other_library: group.standard_library != llvm.standard_library
  registered: target.link.source_matching(group, "\\bRegisterPass\\s*<")
  base: target.link.source_matching(group, ":\\s*(public\\s+)?(llvm::)?(Function|Module|Loop)Pass\\s*\\{")
when: >-
  group.language == "CXX" and group.is_built and llvm is not None and target.linked_llvm is None
  and (other_library or group.string_abi != llvm.string_abi)
  and (registered is not None or target.link.source_matching(group, "\\bllvmGetPassPluginInfo\\b") is not None)
verdicts:
  - when: >-
      registered is not None and base is not None and target.link.source_matching(group, "createPrinterPass") is None
      and target.is_for_llvm_tools
    severity: error
    detail: Each legacy pass inherits createPrinterPass(), which takes a std::string, so no tool can load the plugin.
  - {severity: warning, detail: The two disagree about the names and the layout of the standard types that they share.}
at: group.standard_library_source if other_library else group.string_abi_source
message: >-
  {target} is compiled {"against " + group.standard_library if other_library else "with another _GLIBCXX_USE_CXX11_ABI"}, and
  LLVM {llvm.release} in {llvm.prefix} {"against " + llvm.standard_library if other_library else "with the usual one" if llvm.string_abi == 1 else "with the old one"}
fix:
  - {when: other_library, text: 'Compile and link {target} with -stdlib={llvm.standard_library}.'}
  - text: Compile {target} with -D_GLIBCXX_USE_CXX11_ABI={llvm.string_abi}.
once_per: [llvm.prefix]
remedies:
  - {when: other_library, replace: group.standard_library_source, with: "-stdlib={llvm.standard_library}"}
  - {when: not other_library, replace: group.string_abi_source, with: "-D_GLIBCXX_USE_CXX11_ABI={llvm.string_abi}"}
why: A plugin takes LLVM from the tool that loads it, so its own link cannot show the mismatch.
symptoms:
  - pattern: 'undefined symbol: _ZNK4llvm\d+\w+Pass17createPrinterPass'
    fix: Compile the plugin with the C++ library and the string ABI of the LLVM that loads it.
sources: [https://github.com/opencollab/llvm-toolchain-integration-test-suite/issues/38]
examples:
  fires:
    - given:
        target:
          kind: module
          linked_llvm: null
          included_llvm: {standard_library: libstdc++, string_abi: 1}
          link: {source_matching: llvmGetPassPluginInfo}
        group: {language: CXX, is_built: true, standard_library: libc++}
      severity: warning
  quiet:
    - given:
        target: {kind: module, linked_llvm: null, included_llvm: {standard_library: libstdc++, string_abi: 1}}
        group: {language: CXX, is_built: true, standard_library: libstdc++, string_abi: 1}
