summary: A tool of one LLVM loads a plugin that the build compiles against another.
each:
  target: build.targets
  command: target.llvm_commands
let:
  tool: command.tool
  llvm: command.plugin_llvm
  matching: llvm.tool(tool.name)
when: llvm is not None and llvm.release != tool.release
verdicts:
  - when: (llvm.release <= 14 and tool.release >= 16) or (llvm.release >= 16 and tool.release <= 14)
    severity: error
  - {severity: warning}
at: tool
message: '{tool.name} {tool.release} ({tool.label}) loads a plugin that is compiled against LLVM {llvm.release}'
detail: LLVM's C++ interface changes in every release, so the plugin does not load, or the tool crashes.
fix:
  - text: '{tool.setting(matching)}'
  - text: Use {matching} instead of {tool}.
  - text: Take {tool.name} from LLVM_TOOLS_BINARY_DIR.
once_per: [tool]
remedies:
  - {replace: tool, with: "{matching}"}
why: find_package(LLVM) and the tools on PATH are looked up separately, and neither predicts the other.
symptoms:
  - pattern:
      - Failed to load passes from
      - '(?:Could not load library|unable to load plugin|Error opening) .*undefined symbol: _Z\w*(?:4llvm|5clang)'
    message: a plugin could not be loaded, as happens when it is compiled against another LLVM than the tool's
  - {pattern: '(?:opt|clang)\S*: symbol lookup error: .*undefined symbol: _Z\w*(?:4llvm|5clang)'}
  - {pattern: 'Program arguments: .*(?:load-pass-plugin|fpass-plugin|-load )', kind: usual}
examples:
  fires:
    - {given: {command: {tool: {release: 14}, plugin_llvm: {release: 16}}}, severity: error}
  quiet:
    - given: {command: {tool: {release: 16}, plugin_llvm: {release: 16}}}
