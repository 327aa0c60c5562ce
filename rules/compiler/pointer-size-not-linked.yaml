summary: A target is compiled with -m32, and linked without it.
each:
  link: build.link_trials
  group: link.groups
let:
  flag: group.last_flag(["-m32", "-m64", "-mx32"])
when: >-
  machine.architecture == "x86_64" and group.is_built and flag is not None and flag.text == "-m32"
  and not build.cross_compiling and matches(link.driver.name, "^(cc|c\\+\\+|gcc|g\\+\\+|clang)")
  and link.word_matching("-m32|i[36]86|^-r$") is None
severity: error
at: flag
message: '{link} is compiled with -m32, but linked without it'
fix: Add target_link_options({link} PRIVATE -m32), or give -m32 in CMAKE_{group.language}_FLAGS, which reaches the link too.
why: Compile options do not reach the link, and a 64-bit link refuses 32-bit objects.
symptoms:
  - pattern: i386 architecture of input file .CMakeFiles/.* is incompatible with i386:x86-64 output
    fix: Give the link -m32 too, with target_link_options.
examples:
  fires:
    - given:
        machine: {architecture: x86_64}
        build: {cross_compiling: false}
        link: {driver: {name: c++}, word_matching: null}
        group: {is_built: true, last_flag: -m32}
      severity: error
  quiet:
    - given:
        machine: {architecture: x86_64}
        build: {cross_compiling: false}
        link: {driver: {name: c++}, word_matching: -m32}
        group: {is_built: true, last_flag: -m32}
