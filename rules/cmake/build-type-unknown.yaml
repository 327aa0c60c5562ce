summary: The build type is a name that nothing defines, so the build is not optimised.
let:
  type: cmake.variable("CMAKE_BUILD_TYPE")
  usual: '["Debug", "Release", "RelWithDebInfo", "MinSizeRel"]'
when: >-
  type is not None and not cmake.multi_configuration and matches(type.text, "^\\w+$")
  and not matches(lower(type.text), "^(debug|release|relwithdebinfo|minsizerel|none|plain)$")
  and (type.set_by != "file" or nearest(type.text, usual) is not None)
  and not any(lower(each.name) == "cmake_c_flags_" + lower(type.text) or lower(each.name) == "cmake_cxx_flags_" + lower(type.text) for each in cmake.definitions)
  and not cmake.mentions("(?<!BUILD_TYPE )(?<!BUILD_TYPE .)(?<![a-z\\d])" + type.text + "(?![a-z\\d])")
severity: warning
at: type
message: CMAKE_BUILD_TYPE is {type}, for which neither CMake nor the project has any flags
detail: The build goes on without optimisation.
fix:
  - text: -DCMAKE_BUILD_TYPE={nearest(type.text, usual)}
  - text: use one of {usual}
why: CMake accepts any name. The four usual ones count in any letter case, and so does one that the project mentions.
sources: [https://github.com/ddnet/ddnet/issues/1334]
examples:
  fires:
    - given: {cmake: {variable: {text: Relase, set_by: argument}, multi_configuration: false, definitions: [], mentions: false}}
      fix: =Release
  quiet:
    - given: {cmake: {variable: {text: release}, multi_configuration: false}}
    - given: {cmake: {variable: {text: Profile}, multi_configuration: false, definitions: [], mentions: true}}
