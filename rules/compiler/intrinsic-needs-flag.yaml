summary: A source calls an x86 intrinsic whose extension the flags do not turn on.
each:
  group: build.groups
let:
  calls: '[call for call in group.unavailable_intrinsics if call.certain and not call.may_be_supplied]'
  flags: '["-m" + call.needs for call in calls]'
when: build.system == "cmake" and group.language != "CUDA" and group.is_built and len(calls) > 0
severity: error
at: calls[0]
message: '{calls[0].file} calls {calls[0]}, and {group} is compiled without {flags}'
fix: Add {join(flags, " ")} to the compile options of {group}, or turn off the option that enables this code.
once_per: [group]
remedies:
  - flags: {"{group.language}": "{flags}"}
why: >-
  gcc and clang declare every intrinsic, and refuse a call of one unless a flag or a `target` attribute turns its extension
  on. A macro such as USE_AVX2 does not.
symptoms:
  - 'inlining failed in call to .?always_inline.*target specific option mismatch'
  - 'always_inline function .* requires target feature'
sources: [https://github.com/ShiqiYu/libfacedetection/issues/89]
examples:
  fires:
    - given:
        build: {system: cmake}
        group: {language: C, is_built: true, unavailable_intrinsics: [{certain: true, may_be_supplied: false, needs: avx}]}
      severity: error
  quiet:
    - given:
        build: {system: cmake}
        group: {language: C, is_built: true, unavailable_intrinsics: [{certain: true, may_be_supplied: true, needs: avx}]}
