summary: A link line has a folder where a library file belongs.
each:
  target: build.targets
  library: target.libraries
let:
  file: first(library.contents)
  named_for_a_file: library.variable is not None and matches(lower(library.variable), "lib(rary|raries|s)?(_release|_debug)?$")
when: not library.by_name and library.kind == "folder"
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
  - {replace: library, with: "{library.needed_file}"}
  - {replace: library, with: "{file}"}
why: >
  find_library() keeps a value that is already set, without looking at it. CMake then drops a folder from the link line with
  a warning and exits 0, so the fault shows only as undefined symbols, after everything has compiled.
symptoms:
  - requests linking to directory
  - Targets may link only to\s+libraries
  - '(?:undefined reference to .|undefined symbol: |"_)cblas_\w+'
  - 'read in flex scanner failed|file not recognized: [Ii]s a directory'
sources: [https://github.com/uxlfoundation/oneDNN/issues/986]
examples:
  fires:
    - given: {build: {system: cmake}, library: {by_name: false, kind: folder, contents: [/opt/libblas.so], needed_file: /opt/libblas.so}}
      severity: error
    - given: {build: {system: cmake}, library: {by_name: false, kind: folder, contents: [/opt/libblas.so], needed_file: null}}
      severity: warning
    - {given: {build: {system: cmake}, library: {by_name: false, kind: folder, contents: []}}, severity: warning}
  quiet:
    - given: {library: {by_name: false, kind: shared}}
