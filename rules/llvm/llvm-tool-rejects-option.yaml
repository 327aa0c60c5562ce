summary: A command gives opt or llc an option, a pass or a target that this release does not have.
each:
  target: build.targets
  command: target.llvm_commands
let:
  option: command.refused_option
when: option is not None
severity: error
at: option
message: '{command.tool.described} is {command.tool.name} {command.tool.release}, which does not take {option}'
detail: 'The build fails at that step, with: {command.refusal}'
fix: Use the {command.tool.name} of a release that has it, or drop {option}.
once_per: [command.tool, option]
why: Options and passes come and go with each release, and a build of LLVM has only the back ends that were chosen for it.
symptoms:
  - pattern:
      - '\b(?P<tool>opt|llc)(?:-\d+)?: .*target (?:for )?''(?P<what>[^''\n]*)'
      - '\b(?P<tool>opt|llc)(?:-\d+)?: unknown (?:\w+ )?pass (?:name )?''(?P<what>[^''\n]*)'
      - '\b(?P<tool>opt|llc)(?:-\d+)?: Unknown command line argument ''(?P<what>[^''\n]*)'
    kind: usual
    message: this {tool} does not know {what}
    fix: Use the {tool} of a release that has it.
examples:
  fires:
    - given: {command: {tool: {name: llc, release: 14}, refused_option: -march=loongarch64, refusal: invalid target}}
  quiet:
    - given: {command: {tool: {name: llc, release: 16}, refused_option: null}}
