summary: A `.ll` file of the project uses the syntax of a newer LLVM than the tool that reads it.
each:
  target: build.targets
  syntax: target.unreadable_ir
let:
  tool: syntax.command.tool
  other: syntax.able_reader
severity: error
at: syntax
message: '`{syntax}` needs LLVM {syntax.release}, and this file is read by {tool.name} {tool.release} ({tool.label})'
detail: The build fails at that step.
fix:
  - when: other is not None and tool.setting(other) is not None
    text: '{tool.setting(other)}'
  - when: other is not None
    text: Use {other} instead of {tool}.
  - text: Install {tool.name} {syntax.release} or a later one, and use it instead of {tool}.
once_per: [tool]
remedies:
  - {replace: tool, with: "{other}"}
why: The text of LLVM's IR gains keywords in most releases, and an older parser stops at the first of them.
symptoms:
  - pattern: '\.ll:\d+:\d+: warning: ptr type is only supported in -opaque-pointers mode'
    kind: usual
    fix: Read the file with a tool of LLVM 15 or later.
examples:
  fires:
    - given: {syntax: {release: 15, able_reader: null, command: {tool: {name: llc, release: 14}}}}
      fix: Install llc 15
  quiet:
    - given: {target: {unreadable_ir: []}}
