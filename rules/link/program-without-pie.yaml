summary: Code is compiled with -fno-pie or -fno-pic, and linked into a position-independent executable.
each:
  target: build.targets
  group: target.link.groups_with(["-fno-pi", "-fno-PI"]) if target.kind == "executable" else []
let:
  flag: group.last_flag(["-fno-pie", "-fno-PIE", "-fno-pic", "-fno-PIC"])
  # A literal's text is blank here. A call that is given one takes its address.
  literal: target.link.code_matching(group, "\\b(puts\\s*\\(\\s+\\)|printf\\s*\\(\\s+,|cout\\s*<<\\s+<<)")
  differs: flag is not None and group.pic == "none" and target.link.format == "elf" and target.link.pie and not group.lto
when: target.link.takes(group) if differs else False
verdicts:
  - when: >
      group.compiler.id == "gcc" and target.link.architectures == ["x86_64"] and group.last_flag(["-mcmodel="]) is None
      and literal is not None
    severity: error
  - {severity: warning, detail: The link fails as soon as that code takes the address of a variable or a text.}
at: flag
message: '{group} is compiled with {flag}, and {target} is linked as a position-independent executable (PIE)'
detail: Everything compiles, and then the link refuses a relocation.
fix: Link {target} with -no-pie, or drop {flag}.
once_per: [flag]
remedies:
  - flags: {executable: -no-pie}
why: Most distributions' compilers link with -pie by default. -fno-pie changes only the code, and -no-pie only the link.
symptoms:
  - pattern: can not be used when making a PIE object
    kind: usual
    message: an object was compiled with -fno-pie, and the link lacks -no-pie
    fix: Link with -no-pie, or compile with -fPIE.
examples:
  fires:
    - given:
        target: {link: {format: elf, pie: true, takes: true}}
        group: {last_flag: -fno-pie, pic: none, lto: false, compiler: {id: clang}}
      severity: warning
  quiet:
    - given: {target: {link: {format: elf, pie: false}}, group: {last_flag: -fno-pie, pic: none}}
