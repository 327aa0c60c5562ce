summary: A static library holds LLVM bitcode, and the link has no LLVM to read it, or an older one.
each:
  target: build.targets
  library: target.libraries
let:
  producer: library.members.bitcode_producer
  reader: target.link.bitcode_reader
when: >
  library.members is not None and library.members.has_bitcode and (reader is None or producer.major > reader.major)
  and (library.pulled.has_bitcode or not library.only_pulled)
verdicts:
  - when: library.pulled.has_bitcode and reader is None
    severity: error
  - when: library.pulled.has_bitcode and producer >= "16" and reader <= "14"
    severity: error
  - {severity: warning, detail: The link may refuse it.}
at: library
message: >-
  {library.described} holds the bitcode of LLVM {producer}, and the link of {target}
  {"has no LLVM to read it" if reader is None else "reads it with an older one"}
detail: Everything compiles, and then the linker refuses it.
fix: Link with clang {producer.major} and -flto, or use a build of {library.name} without LTO.
once_per: [library.path]
remedies:
  - each: {other: target.link.driver.alternatives}
    when: other.id == "clang" and other.major == producer.major
    compiler: {"{target.link.language}": "{other}"}
    flags: {"{target.kind}": -flto}
why: Under -flto clang puts bitcode in its objects. Only lld, or clang with -flto, links that, and only up to its own release.
symptoms:
  - pattern: '\.a\(.*Producer: ''LLVM ?(?P<producer>\d[\d.]*)[^''\n]*'' Reader: ''LLVM ?(?P<reader>\d[\d.]*)'
    message: a static library holds the bitcode of LLVM {producer}, and the linker reads that of {reader}
    fix: Link with the clang that built the library and -flto, or use a build of it without LTO.
  - pattern: '\.a: error adding symbols: file format not recognized'
    kind: usual
  - pattern:
      - 'Producer: ''LLVM'
      - file format not recognized
    kind: ordinary
sources: [https://github.com/ldc-developers/ldc/issues/2168]
examples:
  fires:
    - given: {target: {link: {bitcode_reader: null}}, library: {members: {has_bitcode: true}, pulled: {has_bitcode: true}}}
      severity: error
  quiet:
    - given: {target: {link: {bitcode_reader: "16"}}, library: {members: {has_bitcode: true, bitcode_producer: "14"}}}
