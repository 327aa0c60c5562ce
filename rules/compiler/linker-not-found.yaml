summary: The linker that -fuse-ld or --ld-path names cannot be used.
each:
  link: build.link_trials
  flag: link.refused_flags
when: 'matches(flag.text, "^-(fuse-ld|-ld-path)=") and " -" not in flag.text'
severity: error
at: flag
message: '{link.driver.title} has no linker for {flag}: {flag.reason}'
fix:
  - {when: flag.variable is not None, text: 'Install that linker, or change {flag.variable} so that {flag} is not passed.'}
  - {text: 'Install that linker, or remove {flag}.'}
once_per: [flag]
supersedes: [linker-rejects-flag, compiler-rejects-flag]
remedies:
  - each: {other: 'machine.programs("ld." + split(split(flag.text, "=")[-1], "-")[0])'}
    replace: flag
    with: -fuse-ld={split(basename(other), "ld.")[-1]}
  - {when: not flag.from_user, remove: flag}
why: The compiler looks for the linker only when it first links, which may be long after configuring.
symptoms:
  - pattern:
      - invalid linker name in argument
      - 'collect2: fatal error: cannot find .ld'
      - unrecognized command.line option .-fuse-ld=
    fix: Install that linker, or remove -fuse-ld.
examples:
  fires:
    - {given: {link: app, flag: -fuse-ld=mold}, severity: error}
  quiet:
    - {given: {link: app, flag: -fopenmp}}
