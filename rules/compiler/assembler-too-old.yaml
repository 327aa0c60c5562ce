summary: gcc is told to use instructions that its assembler does not know.
each:
  group: build.groups
when: 'group.processor.flag is not None and group.compiler.id == "gcc" and len(group.processor.beyond_the_assembler) > 0'
severity: warning
at: group.processor
message: '{group.processor.flag} turns on {group.processor.beyond_the_assembler}, which the assembler cannot assemble'
detail: Any source that uses these instructions fails.
fix: Install newer binutils, or name an older processor with -march.
why: gcc writes text for a separate assembler, and a new gcc is often installed beside a distribution's old binutils.
symptoms: ['Error: (?:no such|unsupported) instruction:? .(?:\{vex\} )?(?:vpdp|vdpbf16|vcvtne|tile|ldtilecfg|v\w+[ps]h\b)']
sources: [https://github.com/microsoft/onnxruntime/issues/24275]
confirmed: false
examples:
  fires:
    - {given: {group: {compiler: {id: gcc}, processor: {flag: -march=native, beyond_the_assembler: [AVXVNNI]}}}, severity: warning}
  quiet:
    - {given: {group: {compiler: {id: gcc}, processor: {flag: -march=native, beyond_the_assembler: []}}}}
