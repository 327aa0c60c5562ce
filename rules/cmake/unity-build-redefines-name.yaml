summary: Two sources define the same name for their own use, and a unity build compiles them as one.
each:
  group: build.groups
  name: group.unity_redefinitions
when: group.is_built and name.certain
severity: error
at: name
message: '{name.file} and {name.defined_in} both define {name}, and the unity build of {group} joins them'
fix: Rename one of the two, or set SKIP_UNITY_BUILD_INCLUSION on one of the sources, or build with -DCMAKE_UNITY_BUILD=OFF.
remedies:
  - define: {CMAKE_UNITY_BUILD: "OFF"}
why: A unity file includes several sources, so `static` and unnamed namespaces no longer keep their names apart.
symptoms:
  - pattern: 'error: redefinition of .(?P<name>[^\n]*).'
    also: /Unity/unity_\w+\.c
    message: the unity build joins two sources that define {name}
    fix: Rename one of the two, or build with -DCMAKE_UNITY_BUILD=OFF.
examples:
  fires:
    - {given: {group: {is_built: true}, name: {certain: true}}, severity: error}
  quiet:
    - {given: {group: {is_built: true}, name: {certain: false}}}
