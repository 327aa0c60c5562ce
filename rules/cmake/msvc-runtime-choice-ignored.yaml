summary: CMAKE_MSVC_RUNTIME_LIBRARY is set, but policy CMP0091 is not NEW.
let:
  choice: cmake.variable("CMAKE_MSVC_RUNTIME_LIBRARY")
when: machine.system == "Windows" and choice is not None and cmake.variable("MSVC").is_true and not cmake.policy_is_new(91)
severity: warning
at: choice
message: CMAKE_MSVC_RUNTIME_LIBRARY has no effect, because policy CMP0091 is not NEW
fix: add -DCMAKE_POLICY_DEFAULT_CMP0091=NEW, or raise cmake_minimum_required to 3.15
why: Under the old behaviour the runtime is a part of CMAKE_<LANG>_FLAGS_<CONFIG>.
sources: [https://cmake.org/cmake/help/latest/policy/CMP0091.html]
confirmed: false
examples:
  fires:
    - given: {machine: {system: Windows}, cmake: {variable: {is_true: true}, policy_is_new: false}}
  quiet:
    - given: {machine: {system: Windows}, cmake: {variable: {is_true: true}, policy_is_new: true}}
    - given: {machine: {system: Linux}}
