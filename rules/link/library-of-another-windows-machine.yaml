summary: A Windows library is for x86 and the build for x64, or the like.
each:
  target: build.targets
  library: target.libraries
when: >
  library.format == "coff" and len(library.architectures) > 0 and target.link.format == "coff"
  and target.link.architectures[0] not in library.architectures
severity: error
at: library
message: '{library.described} is for {library.architectures}, and {target} is linked for {target.link.architectures}'
detail: Everything compiles, and then the link fails with LNK1112, or with LNK4272 and unresolved symbols.
fix:
  - when: library.replacement is not None
    text: Link {library.replacement} instead.
  - text: Build both for one platform, with -A x64 or -A Win32 in a new build folder.
once_per: [library.path]
remedies:
  - {replace: library, with: "{library.replacement}"}
why: The generator or the developer prompt chooses the platform, and nothing compares it with the libraries.
symptoms: ['LNK1112|LNK4272']
sources: [https://github.com/zlib-ng/minizip-ng/issues/274]
confirmed: false
examples:
  fires:
    - given: {target: {link: {format: coff, architectures: [x86_64]}}, library: {format: coff, architectures: [x86]}}
      severity: error
  quiet:
    - given: {target: {link: {format: coff, architectures: [x86]}}, library: {format: coff, architectures: [x86]}}
