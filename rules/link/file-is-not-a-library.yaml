summary: A file on a link line is a Git LFS pointer, a download that went wrong, or something else than a library.
each:
  target: build.targets
  library: target.libraries
when: >
  library.path is not None and library.kind in ["lfs-pointer", "text", "compressed", "empty", "executable", "truncated", "hollow"]
  and not (library.kind == "hollow" and library.certainly_unused)
verdicts:
  - when: library.kind == "lfs-pointer"
    severity: error
    message: '{library.described} is a Git LFS pointer, and not the library itself'
    fix: git lfs install && git lfs pull
  - when: library.kind == "truncated"
    severity: error
    message: '{library.described} is cut short, as after a download or a copy that broke off'
  - when: library.kind == "hollow" and library.used_symbol is not None
    severity: error
    message: '{library.described} is a thin archive, and the objects that it points to are not there'
    fix: Link it where it was built, or rebuild it without the T of ar.
  - when: library.kind == "hollow"
    severity: warning
    message: '{library.described} is a thin archive, and the objects that it points to are not there'
    detail: The link fails if anything in it is needed.
  - when: library.kind == "empty"
    severity: warning
    message: '{library.described} is an empty file'
    detail: GNU ld takes it and finds no symbols in it.
  - when: library.kind == "executable"
    severity: warning
    message: '{library.described} is a program, and not a library'
    detail: Recent linkers refuse it.
  - severity: error
at: library
message: '{library.described} is a {library.kind} file, and not a library'
detail: Everything compiles, and then the linker refuses it.
fix:
  - when: library.replacement is not None and library.setting(library.replacement) is not None
    text: '{library.setting(library.replacement)}'
  - when: library.replacement is not None
    text: Link {library.replacement} instead.
  - text: Download or unpack the library again, and link the real file.
once_per: [library.path]
remedies:
  - {replace: library, with: "{library.replacement}"}
why: >
  The build system looks only at a file's name. A clone without Git LFS, a symbolic link that was checked out as text and a
  saved error page all have the right name, and the linker then tries to read them as linker scripts.
symptoms:
  - file format not recognized; treating as linker script
  - '\.(?:so|a)\b[\d.]*:1: syntax error'
  - '\.(?:so|a)\b[\d.]*:1: unknown directive'
  - '\.(?:so|a)\b[\d.]*:1: unexpected EOF'
  - error opening thin archive member
  - '\.a: error adding symbols: (?:No such file|malformed archive)'
  - cannot use executable file \S+ as input to a link
  - pattern: 'file not recognized: [Ff]ile (?:format not recognized|truncated)'
    kind: shared
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
examples:
  fires:
    - {given: {library: {path: /p/libx.so, kind: lfs-pointer}}, severity: error}
    - {given: {library: {path: /p/libx.so, kind: empty}}, severity: warning}
  quiet:
    - given: {library: {path: /p/libx.so, kind: script}}
