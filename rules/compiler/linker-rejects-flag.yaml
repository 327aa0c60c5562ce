summary: No program can be linked with one of the link's options.
each:
  link: build.link_trials
  flag: link.all_refused_flags
let:
  closing: >-
    "-Wl,-Bdynamic" if flag.text == "-Wl,-Bstatic"
    else "-Wl,--no-whole-archive" if matches(flag.text, "^-Wl,--?whole-archive$") else None
when: >-
  not any(refused.text == flag.text for group in link.groups for refused in group.refused_flags)
  or (link.is_trial and not any(
    refused.text == flag.text for group in build.groups if group.is_built for refused in group.all_refused_flags))
severity: error
at: flag
message: '{link.driver.title} cannot link with {flag}: {flag.reason}'
detail: A one-line program fails to link with the options of {link}, and links without this one.
fix:
  - when: build.system == "bazel" and " -" in flag.text
    text: '"{flag}" is one argument, since Bazel does not split the value of a flag. Give each part in a flag of its own.'
  - when: closing is not None
    text: '{flag} still holds for the compiler''s own libraries. Put {closing} after the libraries that it is meant for.'
  - when: 'matches(flag.text, "^-(m32|static)") and startswith(flag.reason, "cannot find")'
    text: Install the compiler's libraries for {flag} (gcc-multilib and g++-multilib for -m32, glibc-static and libstdc++-static for -static), or remove it.
  - when: 'flag.text == "-stdlib=libc++" and link.driver.id == "clang"'
    text: Install libc++-{link.driver.major}-dev and libc++abi-{link.driver.major}-dev, or remove {flag}.
  - {when: flag.variable is not None, text: 'Change {flag.variable} so that {flag} is not passed.'}
  - {text: 'Remove {flag}, or give it only to a linker that knows it.'}
once_per: [flag]
remedies:
  - {when: 'build.system == "bazel" and " -" in flag.text', replace: flag, with: '{split(flag.text, " ")}'}
  - {when: closing is not None, define: {"CMAKE_{link.groups[0].language}_STANDARD_LIBRARIES": "{closing}"}}
  # These only tune a link on Apple's systems.
  - when: >-
      matches(flag.text, "^-Wl,-(dead_strip|no_compact_unwind|headerpad_max_install_names|search_paths_first)$")
      or flag.text in ["-fobjc-link-runtime", "-headerpad_max_install_names"]
    remove: flag
  # Only for a long option, since a linker may take another for a run of letters.
  - each: {linker: '["gold", "lld"]'}
    when: startswith(flag.text, "-Wl,--") and link.word_matching("^-fuse-ld") is None
    flags: {"{link.kind}": "-fuse-ld={linker}"}
  - compiler: {"{link.groups[0].language}": "{flag.accepted_by}"}
why: An option for another platform's linker, or one whose runtime is not installed, fails only after everything is compiled.
symptoms:
  - pattern:
      - 'ld(?:\.\w+)?: (?:error: |fatal: )?unknown (?:argument|options?:?) ''?(?P<flag>-[^''\s]+)'
      - 'ld(?:\.\w+)?: (?:error: )?unrecognized option ''?(?P<flag>-[^''\s]+)'
      - 'ld: (?:Error: )?unable to disambiguate: (?P<flag>-\S+)'
      - cannot specify .?(?P<flag>-static).? with
    message: the linker refuses {flag}
    fix: Remove the option, or give it only to a linker that knows it.
  - pattern: ['ld: cannot find -lgcc_s\b', 'multiple definition of .*libgcc\.a\(']
    kind: usual
    message: -Bstatic or --whole-archive may be left open at the end of the link line
    fix: Put -Wl,-Bdynamic or -Wl,--no-whole-archive after the libraries that it is meant for.
  - pattern: 'ld: cannot find (?:-l(?:c|gcc|c\+\+)\b|S?crt[1i]\.o)'
    kind: shared
    message: an option such as -m32, -static or -stdlib asks for a runtime that is not installed
    fix: Install the runtime for that option, or remove it.
  - pattern:
      - linker command failed
      - ld returned 1 exit status
    kind: ordinary
examples:
  fires:
    - {given: {link: {groups: [], is_trial: false}, flag: '-Wl,-dead_strip'}, severity: error}
  quiet:
    - {given: {link: {groups: [{refused_flags: [-fnew]}], is_trial: false}, flag: -fnew}}
