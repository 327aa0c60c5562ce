summary: A source includes a standard header that the compiler's library does not have.
each:
  group: build.groups
  header: group.missing_headers
when: header.is_standard and header.path_is_known and not header.is_generated and header.certain
verdicts:
  - {when: 'not header.may_be_generated or "." not in header.name', severity: error}
  - {severity: warning}
at: header
message: '{header.file} includes <{header}>, which the {"libc++" if group.standard_library_source.text == "-stdlib=libc++" else "standard library"} of {group.compiler.title} does not have'
fix:
  - when: 'header.compiler_with_it is not None and group.host is None and build.system == "cmake"'
    text: >-
      Use {header.compiler_with_it.title}, which has it: configure a fresh build folder with
      -DCMAKE_{group.language}_COMPILER={quote(header.compiler_with_it.text)}
  - when: 'group.standard_library_source.text == "-stdlib=libc++"'
    text: Install a libc++ that has <{header}>, or remove -stdlib=libc++.
  - {text: 'Install a newer gcc with its C++ library, and build with it. A newer clang alone does not help: it uses the library of gcc.'}
once_per: [header]
remedies:
  - {when: group.host is None, compiler: {"{group.language}": "{header.compiler_with_it}"}}
why: A compiler accepts the flag for a standard long before its library has all of that standard's headers.
symptoms:
  - pattern: 'fatal error: ''?(?P<subject>format|print|generator|expected|stacktrace|span|ranges|concepts|coroutine|filesystem|charconv|source_location|mdspan|optional|variant|string_view|bit|numbers|compare|barrier|latch|semaphore|flat_map|iostream|vector|string|cstddef|cstdint|cstdio|cmath|memory)(?:'' file not found|: No such file)'
    message: the compiler's C++ library has no <{subject}>
  - pattern: 'fatal error: ''?(?P<subject>[\w./+-]+)(?:'' file not found|: No such file)'
    kind: ordinary
examples:
  fires:
    - given: {group: app, header: {is_standard: true, path_is_known: true, is_generated: false, certain: true, may_be_generated: false}}
      severity: error
  quiet:
    - given: {group: app, header: {is_standard: true, path_is_known: true, is_generated: false, certain: false}}
