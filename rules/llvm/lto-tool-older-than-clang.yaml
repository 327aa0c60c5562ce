summary: With LTO, the linker or the archiver is of an older LLVM than clang.
each:
  target: build.targets
  objects: target.lto_bitcode
let:
  writer: objects.writer
  reader: objects.reader
when: writer.release > reader.release
verdicts:
  - {when: writer.release >= 16 and reader.release <= 14, severity: error}
  - {when: objects.debug_info and writer.release - reader.release >= 2, severity: error}
  - {severity: warning, detail: 'That works for some sources, and fails for others.'}
at: reader
message: With LTO, clang {writer.release} writes {objects} as bitcode, which {reader.name} {reader.release} has to read
detail: Everything compiles, and then {reader.described} refuses the objects.
fix:
  - when: objects.matching_reader is not None and reader.setting(objects.matching_reader) is not None
    text: '{reader.setting(objects.matching_reader)}'
  - when: objects.matching_reader is not None
    text: Use {objects.matching_reader} instead, or turn LTO off.
  - when: reader.name == "ld.lld"
    text: Drop the choice of lld, so that the default linker loads clang's own plugin; or install lld {writer.release}.
  - text: Use the {reader.name} of LLVM {writer.release}, or turn LTO off.
once_per: [reader, writer.release]
remedies:
  - when: reader.name == "ld.lld"
    replace: target.link.option("-fuse-ld=.*")
    with: -fuse-ld={objects.matching_reader}
  - {when: reader.name != "ld.lld", replace: reader, with: "{objects.matching_reader}"}
  - compiler: {"{'CXX' if writer.name == 'clang++' else 'C'}": "{objects.matching_writer}"}
why: An older linker takes the machine code of any clang, so this shows only in the configurations that turn LTO on.
symptoms:
  - pattern: '(?:lld|llvm-ar|llvm-ranlib|LLVM gold plugin|\bld)\b.*Producer: ''LLVM ?(?P<producer>\d[\d.]*)[^''\n]*'' Reader: ''LLVM ?(?P<reader>\d[\d.]*)'
    message: clang writes the bitcode of LLVM {producer}, and the linker or archiver is of LLVM {reader}
    fix: Use the lld and llvm-ar of LLVM {producer}, or turn LTO off.
  - pattern:
      - 'Producer: ''LLVM'
      - LLVMgold\.so
      - file format not recognized
      - 'error: .*Invalid (?:record|value)'
    kind: ordinary
sources: [https://github.com/llvm/llvm-project/issues/84479]
examples:
  fires:
    - {given: {objects: {writer: {release: 19}, reader: {release: 14}}}, severity: error}
  quiet:
    - given: {objects: {writer: {release: 14}, reader: {release: 14}}}
