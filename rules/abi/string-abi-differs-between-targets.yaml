summary: Two targets pass strings to each other, and are compiled with different values of _GLIBCXX_USE_CXX11_ABI.
each:
  target: build.targets
  boundary: target.boundaries
let:
  user: boundary.user
  provider: boundary.provider
  call: boundary.call_with("string")
  # The prebuilt libraries of this link that would not take the provider's value, or the user's.
  needs_users: first(each for each in target.libraries if each.string_abis == [user.string_abi])
  needs_providers: >
    first(each for other in build.targets if other.link is not None and provider in other.link.groups
          for each in other.libraries if each.string_abis == [provider.string_abi])
when: >
  provider is not None and user.string_abi is not None and provider.string_abi is not None
  and user.string_abi != provider.string_abi and (call is not None or boundary.interface_has("string"))
verdicts:
  - when: target.kind != "executable" and cmake is not None and any(True for each in cmake.lost_settings("misread"))
    severity: warning
    detail: Loading {target} will fail, but it may be built only because a switch is misread.
  - {when: call is not None, severity: error}
  - {severity: warning, detail: 'Their shared headers have strings, whose names and layout differ between the two.'}
at: boundary.flag or user
message: >-
  {user} is compiled with _GLIBCXX_USE_CXX11_ABI={user.string_abi}, and {provider}, which it links,
  with _GLIBCXX_USE_CXX11_ABI={provider.string_abi}
detail: >-
  {call}() has a string in its signature, so {"the link fails" if target.kind == "executable" else "the link or the first load fails"}
  on an undefined symbol.
fix:
  - when: provider.external_project is not None
    text: >-
      Add -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI={user.string_abi} to the CMAKE_ARGS of the external project
      {provider.external_project}, which inherits no flags.
  - when: needs_users is not None and needs_providers is not None
    text: >-
      No flag helps, since {needs_users.name} has ABI {user.string_abi} and {needs_providers.name} has ABI {provider.string_abi}.
      Use a build of one of them with the other ABI{" (TensorFlow's wheels have the new one from 2.9)" if "tensorflow" in needs_users.name else ""}.
  - when: needs_users is not None
    text: >-
      Compile everything for {needs_users.name}:
      {"-DCMAKE_CXX_FLAGS" if build.system == "cmake" else "--cxxopt"}=-D_GLIBCXX_USE_CXX11_ABI={user.string_abi}
  - when: boundary.flag is not None and startswith(boundary.flag.text, "#")
    text: Remove `{boundary.flag}`, and set the macro once for the whole build if it is needed.
  - text: Give {user} and {provider} the same -D_GLIBCXX_USE_CXX11_ABI, best by setting it once for the whole build.
once_per: [boundary.flag or user]
remedies:
  - each: {group: "[provider, user]"}
    when: startswith(group.string_abi_source.text, "#")
    replace: group.string_abi_source
    with: "#define _GLIBCXX_USE_CXX11_ABI {1 - group.string_abi}"
  - each: {group: "[provider, user]"}
    when: startswith(group.string_abi_source.text, "-D")
    replace: group.string_abi_source
    with: -D_GLIBCXX_USE_CXX11_ABI={1 - group.string_abi}
  - each: {group: "[provider, user]"}
    when: not startswith(group.string_abi_source.text, "-D")
    flags: {"{group.language}": "-D_GLIBCXX_USE_CXX11_ABI={1 - group.string_abi}"}
why: >
  libstdc++ has two std::string types with different symbol names, and a macro chooses between them. TensorFlow's and PyTorch's
  compile flags set that macro for the one target that takes them. A shared library links in spite of undefined symbols, so
  the fault often shows only when it is loaded.
symptoms:
  - pattern: 'undefined symbol: (?P<symbol>_Z(?!NK?(?:10tensorflow|3tsl|3c10|2at|5torch|4llvm))\w*(?:[EKRPOI]Ss|Ss\b)\w*)'
    message: >-
      {symbol} is called with the old std::string (_GLIBCXX_USE_CXX11_ABI=0), and no loaded library defines it so
    fix: >-
      Compile the caller and the library with the same -D_GLIBCXX_USE_CXX11_ABI, best by setting it once for the whole
      build.
  - pattern: 'undefined symbol: (?P<symbol>_Z(?!NK?(?:10tensorflow|3tsl|3c10|2at|5torch|4llvm|St))\w*(?:St7__cxx11|B5cxx11)\w*)'
    kind: usual
    message: >-
      {symbol} is called with the new std::string (_GLIBCXX_USE_CXX11_ABI=1), and no loaded library defines it so
  - pattern: 'undefined (?:reference to .|symbol: )(?!std::)(?P<symbol>.*(?:std::__cxx11::|\[abi:cxx11\]|std::string\b)[^''\n]*)'
    kind: shared
    message: another target may define {symbol} with the other value of _GLIBCXX_USE_CXX11_ABI
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
sources: [https://github.com/tobegit3hub/tftvm/issues/3]
examples:
  fires:
    - {given: {boundary: {user: {string_abi: 0}, provider: {string_abi: 1}, call_with: Load}}, severity: error}
    - given: {boundary: {user: {string_abi: 0}, provider: {string_abi: 1}, call_with: null, interface_has: true}}
      severity: warning
  quiet:
    - given: {boundary: {user: {string_abi: 0}, provider: {string_abi: 1}, call_with: null, interface_has: false}}
