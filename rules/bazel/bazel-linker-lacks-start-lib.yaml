summary: Bazel writes --start-lib for the lld or gold that it found, and a flag chooses a linker without that option.
each:
  flag: bazel.linkers_without_start_lib
severity: error
at: flag
message: '{flag} chooses a linker that does not know the --start-lib which Bazel writes for lld and gold'
detail: Everything compiles, and then the first link of a library fails.
fix: Pass --nostart_end_lib, or drop {flag}.
once_per: [flag]
remedies:
  - {arguments: --nostart_end_lib}
why: >-
  Where Bazel finds lld or gold, it makes no archives, and puts the objects of each library between --start-lib and
  --end-lib. A later -fuse-ld changes the linker and leaves that in place.
symptoms:
  - pattern: "(?:unrecognized|unknown) option:? '?--start-lib"
    message: the linker does not know the --start-lib which Bazel writes for lld and gold
    fix: Pass --nostart_end_lib, or link with lld or gold.
sources: [https://github.com/bazelbuild/bazel/issues/2620]
examples:
  fires:
    - given: {flag: -fuse-ld=bfd}
  quiet:
    - given: {bazel: {linkers_without_start_lib: []}}
