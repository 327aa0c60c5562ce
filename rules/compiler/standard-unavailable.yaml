summary: A language standard is required that CMake has no flag for with this compiler.
each:
  group: build.groups
let:
  standard: group.requested_standard
when: standard is not None and standard.required and not standard.has_flag
severity: error
at: standard
message: '{group.language}_STANDARD {standard} is asked for, but CMake has no flag for it with {group.compiler.title}'
fix:
  - {when: 'not matches(standard.text, "^(03|9[089]|1[147]|2[036])$")', text: 'Give {standard.label} a bare number that CMake knows, such as 17.'}
  - when: 'group.language == "CUDA"'
    text: >-
      Give CUDA a standard of its own with -DCMAKE_CUDA_STANDARD=17, or use newer tools: C++17 needs CMake 3.18, C++20
      needs nvcc 12 and CMake 3.25.2, and C++23 needs nvcc 13.3.
  - {text: 'Lower {standard.label}, or use a newer compiler and a CMake that knows it.'}
supersedes: [standard-below-headers]
remedies:
  - {when: 'matches(standard.text, "^c\+\+\d\d$")', replace: standard, with: '{split(standard.text, "++")[-1]}'}
  - {each: {other: cmake.alternatives}, program: "{other}"}
  - {each: {other: group.compiler.alternatives}, when: group.language != "CUDA", compiler: {"{group.language}": "{other}"}}
  # CUDA only inherits a standard that was asked for C++.
  - each: {level: '["20", "17"]'}
    when: group.language == "CUDA" and cmake.variable("CMAKE_CUDA_STANDARD") is None
    define: {CMAKE_CUDA_STANDARD: "{level}"}
why: Both the compiler and CMake must know a required standard. CUDA sources take the C++ standard if they have none.
symptoms:
  - pattern: requires the language dialect "(?P<dialect>\w+)"
    message: CMake knows no flag for {dialect} with this compiler
    fix: Lower the standard, or use a newer compiler and a CMake that knows it.
  - pattern:
      - _STANDARD is set to invalid value
      - no known features for \w+ compiler
      - 'compiler feature "\w+_std_\d+" is not known to'
    fix: Ask for a standard that both CMake and the compiler know.
examples:
  fires:
    - {given: {group: {requested_standard: {required: true, has_flag: false}}}, severity: error}
  quiet:
    - {given: {group: {requested_standard: {required: false, has_flag: false}}}}
    - {given: {group: {requested_standard: null}}}
