summary: A C++ standard is given with --copt, which reaches C sources too.
each:
  flag: '[flag for flag in bazel.every("copt") + bazel.every("host_copt") if matches(flag.value, "^--?std=.*\\+\\+")]'
  group: build.groups
let:
  refuses: group.compiler.id == "clang" or group.last_flag(["-Werror", "-Wno-error"]).text == "-Werror"
when: group.language == "C" and group.for_tools == (flag.name == "host_copt") and refuses
verdicts:
  - {when: group.is_built and any(each.text == flag.value for each in group.refused_flags), severity: error}
  # Clang looks only at the last -std.
  - when: group.compiler.id == "gcc" or group.last_flag(["-std=", "--std="]).text == flag.value
    severity: warning
at: flag
message: "{flag} also reaches the C sources of {group}, where {group.compiler.title} refuses a C++ standard"
once_per: [flag]
supersedes: [compiler-rejects-flag]
fix: write --{"host_cxxopt" if flag.name == "host_copt" else "cxxopt"}={flag.value} in place of {flag}
remedies:
  - {replace: flag, with: "--{'host_cxxopt' if flag.name == 'host_copt' else 'cxxopt'}={flag.value}"}
why: >-
  --copt goes to every compile, --cxxopt only to C++ and --conlyopt only to C. Clang rejects a C++ standard for a C
  file. gcc only warns, unless -Werror is on.
symptoms:
  - pattern:
      - invalid argument '(?P<flag>-std=(?:c|gnu)\+\+\w+)' not allowed with 'C'
      - 'error: command.line option .(?P<flag>-std=(?:c|gnu)\+\+\w+). is valid for C\+\+/ObjC\+\+ but not for C'
    also: '^ *ERROR: '
    message: '{flag} is given to a C source'
    fix: write --cxxopt={flag} in place of --copt={flag}
sources: [https://github.com/github/codeql/pull/10434]
examples:
  fires:
    - given:
        flag: {text: --copt=-std=c++17, name: copt, value: -std=c++17}
        group: {language: C, is_built: true, for_tools: false, compiler: {id: clang}, refused_flags: [-std=c++17]}
      severity: error
      fix: --cxxopt=-std=c++17
    - given:
        flag: {text: --copt=-std=c++17, name: copt, value: -std=c++17}
        group: {language: C, for_tools: false, compiler: {id: gcc}, last_flag: -Werror}
      severity: warning
  quiet:
    - given:
        flag: {name: copt, value: -std=c++17}
        group: {language: C, for_tools: false, compiler: {id: gcc}, last_flag: null}
    - given: {flag: {name: copt, value: -std=c++17}, group: {language: CXX, for_tools: false, compiler: {id: clang}}}
