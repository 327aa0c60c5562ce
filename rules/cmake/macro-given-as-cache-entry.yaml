summary: A compiler's macro is given to CMake as if it were an option, and never reaches the compiler.
each:
  definition: cmake.definitions
when: >-
  matches(definition.name, "^(_GLIBCXX_\\w+|GLIBCXX_USE_CXX11_ABI|_LIBCPP_\\w+|_GNU_SOURCE|_FORTIFY_SOURCE|_FILE_OFFSET_BITS|NDEBUG)$")
  and not definition.is_used
severity: warning
at: definition
message: -D{definition.name}={definition} sets a CMake variable that nothing reads, and not the compiler's macro
fix: -DCMAKE_CXX_FLAGS={quote("-D" + ("_" if startswith(definition.name, "GLIBCXX") else "") + definition.name + "=" + definition.text)}
why: CMake's -D and the compiler's -D look alike and have nothing to do with one another.
sources: [https://github.com/glassechidna/zxing-cpp/issues/43]
examples:
  fires:
    - given: {definition: {name: _GLIBCXX_USE_CXX11_ABI, text: "0", is_used: false}}
      fix: -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0
  quiet:
    - given: {definition: {name: _GLIBCXX_USE_CXX11_ABI, is_used: true}}
    - given: {definition: {name: USE_CUDA}}
