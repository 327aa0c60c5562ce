summary: A program is compiled against one C++ library and linked with the other.
each:
  target: build.targets
  group: target.link.groups if target.kind == "executable" and target.link.chooses_standard_library else []
let:
  link: target.link
  linked: link.option("--?stdlib=.*")
  wanted: '"c++" if group.standard_library == "libc++" else "stdc++"'
  use: link.stream_or_thread(group)
  # libc++ keeps most members of std::string in the library, and libstdc++ surely does before C++20.
  string: >-
    link.code_matching(group, "\\bstring(\\s+\\w+\\s*[;=({]|>\\s+\\w)|std::string\\(") if wanted == "c++"
    else link.code_matching(group, "std::string\\s+\\w+\\s*[;=({]") if group.standard_year < 2020 else None
  # Whoever is handed a string destroys it.
  returned: >-
    link.call_declared_as(group, "^\\s*((static|inline) )*std::string \\w+\\s*\\(")
    if wanted == "c++" or group.standard_year < 2020 else None
  differs: >
    group.language == "CXX" and link.language == "CXX" and group.compiler.id == "clang" and link.driver.id == "clang"
    and group.standard_library != (split(linked.text, "=")[1] if linked is not None else link.default_standard_library)
    and link.format == "elf" and link.checks_symbols and not any(startswith(each.name, "lib" + wanted + ".") for each in target.libraries)
    and link.option("-nostdlib.*|-nodefaultlibs|-stdlib=platform") is None
when: (use is not None or string is not None or returned is not None) if differs else False
verdicts:
  - {when: 'use is not None or (group.last_flag(["-O"]).text or "-O0") == "-O0"', severity: error}
  - {severity: warning, detail: The link fails unless the optimiser does without the library.}
at: linked or group.standard_library_source
message: '{group} is compiled against {group.standard_library}, and {target} is linked without -stdlib={group.standard_library}'
detail: Everything compiles, and then the link fails on the symbols of the standard library.
fix: Give the same -stdlib to the compiler and to the linker.
once_per: [group.standard_library]
remedies:
  - {when: linked is None and build.system == "cmake", flags: {executable: "-stdlib={group.standard_library}"}}
  - {when: linked is None and build.system == "bazel", flags: {executable: "-l{wanted}"}}
  - {when: 'linked is not None and not startswith(group.standard_library_source.text, "-")', flags: {CXX: "{linked}"}}
why: -stdlib chooses the headers when compiling and the library when linking, and compile options do not reach the link.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )std::__1::'
    message: the code is compiled against libc++, which is not linked
    fix: Add -stdlib=libc++ to the link options.
  - {pattern: 'undefined (?:reference to .|symbol: )std::(?:cout|cerr|ios_base::Init|__cxx11::)', kind: shared}
examples:
  fires:
    - given:
        target:
          libraries: []
          link:
            {language: CXX, driver: {id: clang}, option: null, default_standard_library: libstdc++, format: elf,
             checks_symbols: true, stream_or_thread: std::cout <<}
        group: {language: CXX, compiler: {id: clang}, standard_library: libc++}
      severity: error
  quiet:
    - given:
        target: {link: {language: CXX, driver: {id: clang}, option: null, default_standard_library: libstdc++}}
        group: {language: CXX, compiler: {id: clang}, standard_library: libstdc++}
