summary: A program links a shared library that the loader will not find.
each:
  target: build.targets
  library: target.libraries
let:
  lost: >
    build.system == "cmake" and target.kind == "executable" and library.soname is not None
    and not matches(library.path, "^(/usr)?/lib|/stubs/") and library.loaded_from is None
when: library.used_symbol is not None if lost else False
verdicts:
  - when: library.beside_its_soname
    severity: note
    message: '{target} links {library.path}, whose folder is not on its run path'
    fix: Pass -DCMAKE_BUILD_RPATH={quote(dirname(library.path))}, or link it by its path and leave CMake's run path on.
    detail: '{target} will start only with that folder in LD_LIBRARY_PATH.'
  - when: cmake.mentions("LD_LIBRARY_PATH|RENAME\\s|create_(sym)?link")
    severity: note
    detail: '{target} will start only if the project makes such a file, or its LD_LIBRARY_PATH leads to one.'
  - severity: error
at: library
message: '{library.described} is loaded under the name {library.soname}, and no file has that name'
detail: The build succeeds, and {target} does not start.
fix: ln -s {quote(library.name)} {quote(dirname(library.path) + "/" + library.soname)}
once_per: [library.path]
why: >
  A program records a library's soname, and not the file that was linked. Links get lost when a library is copied or zipped.
  CMake puts the folder of a path on the run path, but not that of a -L flag.
symptoms:
  - pattern: 'error while loading shared libraries: (?P<library>\S+): cannot open shared object file'
    message: no file named {library} is on the program's run path
    fix: Add its folder to CMAKE_BUILD_RPATH, and see that the link of that name is there.
examples:
  fires:
    - given:
        build: {system: cmake}
        cmake: {mentions: false}
        target: {kind: executable}
        library: {soname: liba.so.2, path: /opt/liba.so, loaded_from: null, used_symbol: a, beside_its_soname: false}
      severity: error
  quiet:
    - given: {build: {system: cmake}, target: {kind: executable}, library: {soname: a.so, path: /a.so, loaded_from: /a.so}}
