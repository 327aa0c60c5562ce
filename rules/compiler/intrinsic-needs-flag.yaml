summary: A source calls an x86 intrinsic whose extension the flags do not turn on.
each:
  group: build.groups
let:
  calls: '[call for call in group.unavailable_intrinsics if call.certain and not call.may_be_supplied and not call.may_choose_processor]'
  flags: '["-m" + call.needs for call in calls]'
when: group.is_built and len(calls) > 0
severity: error
at: calls[0]
message: '{calls[0].file} calls {calls[0]}, and {group} is compiled without {flags}'
fix:
  - {when: 'build.system == "bazel"', text: 'Add {join(["--copt=" + flag for flag in flags], " ")}'}
  - text: Add {join(flags, " ")} to the compile options of {group}, or turn off the option that enables this code.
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
        group: {language: C, is_built: true, unavailable_intrinsics: [{certain: true, may_be_supplied: false, may_choose_processor: false, needs: avx}]}
      severity: error
  quiet:
    - given:
        group: {language: C, is_built: true, unavailable_intrinsics: [{certain: true, may_be_supplied: true, needs: avx}]}
