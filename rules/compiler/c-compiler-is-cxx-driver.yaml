summary: The C compiler is g++ or clang++, which CMake refuses.
each:
  group: build.groups
when: >-
  group.is_trial and group.language == "C" and matches(group.compiler.name, "^(.*-)?(g|c|clang)\\+\\+(-[0-9.]+)?$")
  and group.compiler.gcc_like and group.last_flag(["-x", "--driver-mode"]) is None
severity: error
at: group.compiler
message: The C compiler is {group.compiler}, which compiles every source as C++
fix: Name gcc or clang in CC or CMAKE_C_COMPILER, and configure a fresh build folder.
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {C: "{other}"}}
why: CMake's test of the C compiler stops when it finds `__cplusplus` defined.
symptoms:
  - pattern: The CMAKE_C_COMPILER is set to a C\+\+ compiler
    fix: Name gcc or clang in CC or CMAKE_C_COMPILER, and configure a fresh build folder.
examples:
  fires:
    - {given: {group: {is_trial: true, language: C, last_flag: null, compiler: {name: g++-12, gcc_like: true}}}, severity: error}
  quiet:
    - {given: {group: {is_trial: true, language: C, last_flag: null, compiler: {name: gcc-12, gcc_like: true}}}}
