summary: A library is linked from a prefix whose headers are on no include path.
each:
  group: build.groups
  header: group.missing_headers
when: header.library is not None and not header.is_generated and header.certain and (header.near_miss is None or header.may_be_generated)
verdicts:
  - {when: header.path_is_known and not header.may_be_generated, severity: error}
  - {severity: warning}
at: header
message: '{header.file} includes {header}, which came with {header.library} but is on no include path'
detail: Linking the library does not add {header.library_include_folder}.
fix:
  - {when: 'build.system == "cmake"', text: 'Add -I{header.library_include_folder} to CMAKE_{group.language}_FLAGS, as in -DCMAKE_{group.language}_FLAGS={quote("-I" + header.library_include_folder)}'}
  - text: Put {header.library_include_folder}, as a relative path, in the `includes` of a library that {group} depends on, and the headers there in its `hdrs`.
once_per: [header.library_include_folder]
remedies:
  - flags: {"{group.language}": "-I{header.library_include_folder}"}
why: Naming a library, or finding it through CMAKE_PREFIX_PATH, does nothing for its headers unless the project looks for them too.
symptoms:
  - pattern: 'fatal error: ''?(?P<subject>[\w.+-]+\.h\w*)(?:'' file not found|: No such file)'
    kind: shared
    message: '{subject} may belong to a library that is linked, but whose headers are on no include path'
    fix: Put the include folder of the library's prefix on the include path.
  - pattern: 'fatal error: ''?(?P<subject>[\w./+-]+)(?:'' file not found|: No such file)'
    kind: ordinary
examples:
  fires:
    - given:
        group: app
        header: {library: /opt/blas/lib/libblas.so, near_miss: null, is_generated: false, certain: true, path_is_known: true, may_be_generated: false}
      severity: error
  quiet:
    - {given: {group: app, header: {library: /opt/blas/lib/libblas.so, is_generated: false, certain: false}}}
