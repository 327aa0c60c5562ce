summary: A link line has a folder where a library file belongs.
each:
  target: build.targets
  library: target.libraries
let:
  file: first(library.contents)
  named_for_a_file: library.variable is not None and matches(lower(library.variable), "lib(rary|raries|s)?(_release|_debug)?$")
when: >-
  not library.by_name and library.kind == "folder"
  and not (library.is_set_by_a_package and (file is None or library.contents_linked))
verdicts:
  - when: file is None and build.system == "cmake"
    severity: warning
    detail: CMake drops it and goes on. It holds no library, so that may do no harm.
    fix: Take it off the link line, or name the library file.
  - when: build.system == "bazel"
    severity: error
    detail: The linker refuses a folder.
  - when: library.needed_file is not None
    severity: error
    detail: CMake drops it and goes on. The link or the first run then lacks the symbols of {basename(library.needed_file)}.
    fix:
      - when: library.setting(library.needed_file) is not None
        text: '{library.setting(library.needed_file)}'
      - text: Link {library.needed_file} instead.
  - when: library.needed_file is None or library.contents_linked or not named_for_a_file
    severity: warning
    message: '{library.label} names a folder, which CMake drops from the link line of {target}'
    detail: That does no harm as long as nothing in it is needed.
    fix: Take it off the link line. To search a folder, use target_link_directories().
  - severity: error
at: library
message: '{library.label} names a folder, so {basename(file) if file else "no library in it"} will {"not " if file else ""}be linked'
detail: CMake drops it and goes on. The build fails at the last link, or the first run does.
fix:
  - when: library.setting(file) is not None
    text: '{library.setting(file)}'
  - text: Link {file} instead.
once_per: [library]
remedies:
  - {replace: library, with: "{library.needed_files}"}
  - {replace: library, with: "{library.needed_file}"}
  - {replace: library, with: "{file}"}
why: >
  find_library() keeps a value that is already set, without looking at it. CMake then drops a folder from the link line with
  a warning and exits 0, so the fault shows only as undefined symbols, after everything has compiled.
symptoms:
  - pattern:
      - 'undefined (?:reference to .|symbol: )'
      - Undefined symbols for architecture
      - unresolved external symbol
    also: requests linking to directory "(?P<folder>[^"\n]+)"
    message: '{folder} is a folder, so CMake dropped it from the link'
    fix: Name the library's file, not its folder, in the variable that is linked (such as BLAS_LIBRARY).
  - read in flex scanner failed
  - 'file not recognized: [Ii]s a directory'
  - pattern:
      - 'undefined (?:reference to .|symbol: )(?P<symbol>cblas_\w+)'
      - '"_(?P<symbol>cblas_\w+)", referenced from'
    kind: usual
    message: no BLAS is linked to define {symbol}, as happens when its variable names a folder
  - pattern:
      - 'undefined (?:reference to .|symbol: )(?P<symbol>(?!main\b|_Z)\w+(?=''|$))'
      - '"_(?P<symbol>\w+)", referenced from'
    kind: shared
    message: the library of {symbol} is not linked, as happens when its variable names a folder
  - pattern:
      - 'undefined (?:reference to .|symbol: )'
      - Undefined symbols for architecture
    kind: ordinary
sources: [https://github.com/uxlfoundation/oneDNN/issues/986]
examples:
  fires:
    - given: {build: {system: cmake}, library: {by_name: false, kind: folder, is_set_by_a_package: false, contents: [/opt/libblas.so], needed_file: /opt/libblas.so}}
      severity: error
    - given: {build: {system: cmake}, library: {by_name: false, kind: folder, is_set_by_a_package: false, contents: [/opt/libblas.so], needed_file: null}}
      severity: warning
    - {given: {build: {system: cmake}, library: {by_name: false, kind: folder, is_set_by_a_package: false, contents: []}}, severity: warning}
  quiet:
    - given: {library: {by_name: false, kind: shared}}
