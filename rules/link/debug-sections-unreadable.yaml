summary: A static library has debug sections that are compressed with zstd, and the linker lacks zstd.
each:
  target: build.targets
  library: target.libraries
let:
  link: target.link
when: >
  build.system == "cmake" and library.members is not None and library.members.has_zstd_sections
  and link.option("-[sS]|--?strip-(all|debug)") is None and link.lacks_zstd and library.pulled.has_zstd_sections
severity: error
at: library
message: '{library.described} has debug sections that are compressed with zstd, which {link.linker} cannot read'
detail: Everything compiles, and then the link fails.
fix: Link with lld 16 or binutils 2.40 or later, or run `objcopy --decompress-debug-sections` on a copy of {library.name}.
once_per: [library.path]
remedies:
  - {remove: 'link.option("-fuse-ld=.*")'}
why: Some distributions compress debug information with zstd by default, and the linkers of SDKs are often older.
symptoms:
  - pattern:
      - 'unsupported compression type'
      - 'ELFCOMPRESS_ZSTD, but lld is not built with zstd'
      - 'unable to initialize decompress status for section'
    message: an object has debug sections in a compression that the linker lacks
    fix: Link with lld 16 or binutils 2.40 or later, or run `objcopy --decompress-debug-sections` on the library.
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {link: {option: null, lacks_zstd: true}}
        library: {members: {has_zstd_sections: true}, pulled: {has_zstd_sections: true}}
  quiet:
    - given: {build: {system: cmake}, target: {link: {option: null, lacks_zstd: false}}, library: {members: {has_zstd_sections: true}}}
