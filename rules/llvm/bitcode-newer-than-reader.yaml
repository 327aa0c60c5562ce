summary: Bitcode is written by a newer LLVM than the one that reads it.
each:
  target: build.targets
  bitcode: target.bitcode
let:
  writer: bitcode.writer
  reader: bitcode.reader
  # A compiler is harder to change than a tool, and the LLVM that a program links is harder still.
  blame_writer: bitcode.program is not None or writer.name not in ["clang", "clang++", "LLVM"]
  culprit: writer if blame_writer else reader
  replacement: bitcode.matching_writer if blame_writer else bitcode.matching_reader
when: writer.release > reader.release
verdicts:
  - {when: writer.release >= 16 and reader.release <= 14, severity: error}
  - {when: bitcode.debug_info and writer.release - reader.release >= 2, severity: error}
  - {severity: warning, detail: 'That works for some inputs, and fails for others.'}
at: culprit
message: >-
  {bitcode} is written as bitcode by {writer.name} {writer.release} ({writer.label}) and read by {reader.name} {reader.release}
  {"in " + bitcode.program if bitcode.program is not None else "(" + reader.label + ")"}
detail: '{"The build is clean until " + bitcode.program + " runs and fails to read it" if bitcode.program is not None else "The build fails at that step"}.'
fix:
  - when: replacement is not None and culprit.setting(replacement) is not None
    text: '{culprit.setting(replacement)}'
  - when: replacement is not None
    text: Use {replacement} instead of {culprit}.
  - when: bitcode.matching_writer is not None
    text: Use {bitcode.matching_writer} instead of {writer}.
  - text: Install {writer.name} {reader.release}, or one that is older, and use it instead of {writer}.
once_per: [writer, reader.release]
remedies:
  - {replace: culprit, with: "{replacement}"}
  - {when: not blame_writer and writer.name != "LLVM", replace: writer, with: "{bitcode.matching_writer}"}
  - each: {group: '[first(each for each in build.groups if each.compiler.text == writer.text)]'}
    compiler: {"{group.language}": "{bitcode.matching_writer}"}
why: >
  LLVM reads the bitcode of older releases, and promises nothing for newer ones. Each tool on the way writes its own release's
  format, so a stray llvm-link from PATH is enough. A search result stays in the cache when PATH is repaired.
symptoms:
  - pattern: 'Producer: ''LLVM ?(?P<producer>\d[\d.]*)[^''\n]*'' Reader: ''LLVM ?(?P<reader>\d[\d.]*)'
    message: bitcode written by LLVM {producer} is read by LLVM {reader}
    fix: Make the bitcode with the clang and llvm-link of LLVM {reader}, or read it with LLVM {producer}.
  - pattern:
      - Unknown attribute kind \(\d+\)
      - 'Producer: ''[^''\n]*'' Reader: ''LLVM'
      - Opaque pointers are only supported in -opaque-pointers mode
      - 'llvm-as[\w.-]*: \S+\.ll:\d+:\d+: error: (?:expected (?:type|top-level)|unterminated attribute group)'
      - 'error: Invalid (?:record|value|type)$'
    kind: usual
    fix: Make the bitcode with the clang and llvm-link of the LLVM that reads it.
sources: [https://github.com/pytorch/glow/pull/2769, https://llvm.org/docs/DeveloperPolicy.html#ir-backwards-compatibility]
examples:
  fires:
    - {given: {bitcode: {writer: {release: 16}, reader: {release: 14}}}, severity: error}
    - {given: {bitcode: {writer: {release: 9}, reader: {release: 7}, debug_info: true}}, severity: error}
    - {given: {bitcode: {writer: {release: 19}, reader: {release: 16}, debug_info: false}}, severity: warning}
  quiet:
    - given: {bitcode: {writer: {release: 14}, reader: {release: 19}}}
