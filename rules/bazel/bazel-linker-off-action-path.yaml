summary: Bazel chooses a linker that it finds on the user's PATH, and its actions get a PATH without it.
each:
  target: build.targets if bazel is not None and bazel.fixed_path_link_error is not None else []
when: target.kind == "executable" and target.link.option("-B.*|-fuse-ld=(?!lld$|gold$).*|--ld-path=.*") is None
severity: error
at: bazel.last("incompatible_strict_action_env")
message: 'under the fixed PATH of actions, the compiler does not find the lld or gold that Bazel chose: {bazel.fixed_path_link_error}'
fix: Pass --action_env=PATH, or --linkopt=-B with the folder of that linker.
remedies:
  - {arguments: --action_env=PATH}
why: >-
  Bazel takes lld or gold if the compiler can link with it under the user's PATH. gcc looks the linker up again at each
  link, and --incompatible_strict_action_env leaves it only /bin, /usr/bin and /usr/local/bin.
symptoms:
  - {pattern: 'collect2: fatal error: cannot find .ld', kind: ordinary}
sources: [https://github.com/bazelbuild/bazel/issues/18834]
examples:
  fires:
    - given:
        bazel: {fixed_path_link_error: cannot find 'ld'}
        target: {kind: executable, link: {option: null}}
  quiet:
    - given:
        bazel: {fixed_path_link_error: cannot find 'ld'}
        target: {kind: executable, link: {option: -B/opt/llvm/bin}}
