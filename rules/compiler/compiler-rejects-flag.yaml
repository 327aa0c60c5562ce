summary: The compiler refuses a flag that the build gives it.
each:
  group: build.groups
  flag: group.all_refused_flags
let:
  # Warnings, the form of diagnostics, tuning and MSVC's switches do not change what the program does.
  idle: '"^-W(?![lap],)|^-f\\S*(diagnostics|-limit=|max-errors|escape-codes|analyzer)|^-mtune=|^/(?![DIU]|FI|std)"'
when: flag.by.id != "nvcc"
verdicts:
  - {when: group.is_built and flag.is_given, severity: error}
  - {when: group.is_built, severity: warning, detail: 'The build fails if this flag is given, which is known only when configuring.'}
  - {when: 'build.system == "bazel"', severity: warning}
at: flag
message: '{flag.by.title} refuses {flag}: {flag.reason}'
detail: It fails on a one-line source with the flags of {group}, and passes without this one.
fix:
  - when: 'matches(flag.reason, "option .-[A-Z][A-Z\\d_]{3,}=?.$")'
    text: '{flag} looks like a macro that has lost its D. Start it with -D{split(split(flag.reason, "''")[1], "-")[0]}'
  - when: group.host is not None and flag.text == "-gencode"
    text: '-gencode and its value are one argument, which nvcc passes on to its host. Join them with `=`, or put SHELL: before them.'
  - when: flag.is_stray
    text: >-
      {flag} has no leading dash, so it is taken for a file. If it is the value of a repeated option, which CMake keeps
      only once, write each pair as "SHELL:-option value".
  - when: 'matches(flag.text, "^--?(X(compiler|ptxas|cudafe|fatbin)|gencode|generate-|expt-|extended-l|arch=|rdc|use_fast)") and group.host is None'
    text: '{flag} is a flag of nvcc. Give it to CUDA sources only, as in $<$<COMPILE_LANGUAGE:CUDA>:{flag}>.'
  - when: build.system == "bazel" and startswith(flag.text, "--config")
    text: '{flag} is a flag of Bazel. Give it to Bazel itself, and not inside a --copt.'
  - when: '"line directive" in flag.reason'
    text: The file that nvcc hands its host is never pedantic C++. Keep -Wpedantic from the CUDA sources.
  - when: build.system == "bazel" and " -" in flag.text
    text: '"{flag}" is one argument, since Bazel does not split the value of a flag. Give each part in a flag of its own.'
  - when: 'matches(flag.text, "^-\\S+ -") and not startswith(flag.text, "-X")'
    text: '"{flag}" is one argument. Give each flag as an item of its own, or write "SHELL:{flag}".'
  - when: 'startswith(flag.text, "/")'
    text: '{flag} is a flag of MSVC. Remove it, or give it only when the compiler is MSVC.'
  - when: 'group.language == "C" and "++" in flag.text and build.system == "bazel"'
    text: Give {flag} with --cxxopt, since --copt reaches C files too.
  - when: 'group.language == "C" and "++" in flag.text'
    text: Give {flag} to C++ sources only, as in $<$<COMPILE_LANGUAGE:CXX>:{flag}>.
  - when: 'group.host is None and flag.accepted_by is not None and build.system == "cmake"'
    text: >-
      Remove {flag}, or use {flag.accepted_by.title}, which takes it: configure a fresh build folder with
      -DCMAKE_{group.language}_COMPILER={quote(flag.accepted_by.text)}
  - when: 'group.host is None and flag.accepted_by is not None'
    text: Remove {flag}, or use {flag.accepted_by.title}, which takes it, with --repo_env=CC={quote(flag.accepted_by.text)}
  - {when: flag.variable is not None, text: 'Change {flag.variable} so that {flag} is not passed.'}
  - {text: 'Remove {flag}, or use a compiler that knows it.'}
once_per: [flag.by, flag]
remedies:
  - {when: 'matches(flag.text, "^-[A-Z][A-Z\\d_]{3,}(=[\\w.]*)?$")', replace: flag, with: '-D{split(flag.text, "-")[0]}'}
  - {when: group.host is not None and flag.text == "-gencode", replace: flag, with: "SHELL:-gencode"}
  - when: matches(flag.text, "^-D\\w+=") and "redefined" in flag.reason
    replace: flag
    with: ['-U{split(split(flag.text, "=")[0], "-D")[0]}', "{flag}"]
  - when: group.host is None and build.system == "cmake" and flag.variable is None and matches(flag.text, "^--?(X(compiler|ptxas|cudafe|fatbin)=|expt-|extended-l|arch=|use_fast)[^,]*$")
    replace: flag
    with: $<$<COMPILE_LANGUAGE:CUDA>:{flag}>
  - when: matches(flag.text, "^-\\S+ -") and not startswith(flag.text, "-X")
    replace: flag
    with: '{split(flag.text, " ")}'
  - {when: 'matches(flag.text, "^/std:c\\+\\+\\d")', replace: flag, with: '-std={split(flag.text, ":")[-1]}'}
  - {when: 'matches(flag.text, "^/[DU][^/]+$|^/O2$")', replace: flag, with: '-{split(flag.text, "/")[0]}'}
  - when: group.language == "C" and "++" in flag.text and build.system == "cmake"
    replace: flag
    with: $<$<COMPILE_LANGUAGE:CXX>:{flag}>
  - {when: group.host is None and flag.accepted_by.id == flag.by.id, compiler: {"{group.language}": "{flag.accepted_by}"}}
  - {when: 'not flag.from_user and matches(flag.text, idle)', remove: flag}
  - {when: group.host is None, compiler: {"{group.language}": "{flag.accepted_by}"}}
  - {when: 'matches(flag.text, idle)', remove: flag}
  # What an nvcc passes on may be an option of a later one.
  - when: group.host is not None and matches(flag.text, "^--?(static-global|compress-mode|split-compile|device-|jump-table)")
    each: {other: group.compiler.alternatives}
    compiler: {CUDA: "{other}"}
  # A project's flag for another processor.
  - when: not flag.from_user and not build.cross_compiling and matches(flag.text, "^-m(fpu=|float-abi=|arch=arm|cpu=apple)")
    remove: flag
why: >-
  A flag that is added after the compiler was tested, or that was written for another compiler, language or
  processor, stops the build at the first source that carries it.
symptoms:
  - pattern:
      - 'error: unrecognized command.line option .(?P<flag>-(?!fuse-ld)[^''"\n]+)'
      - 'error: unknown (?:argument|warning option):? ''(?P<flag>-[^''\n]+)'
      - 'error: unsupported option ''(?P<flag>-(?!fopenmp'')[^''\n]+)'
      - invalid value '[^'\n]*' in '(?P<flag>-[^'\n]+)
      - invalid argument '(?P<flag>-std=[^'\n]*)' not allowed with
      - 'error: .(?P<flag>-Werror=[\w+-]+).: no option'
      - 'error: command.line option .(?P<flag>-[^''\n]+). is valid for'
      - unrecognized argument in option .(?P<flag>-[^'\n]+)
      - 'error: (?P<flag>/[\w:+=-]+): linker input file not found'
      - 'error: no such file or directory: ''(?P<flag>/[A-Za-z][\w:+=-]*)'''
    message: the compiler refuses {flag}
    fix: Remove {flag}, or use a compiler that knows it.
  - pattern:
      - '<command.line>.* error: macro names? must be'
      - '<command.line>.* error: .\w+. (?:macro )?redefined'
      - 'error: style of line directive is a GCC extension'
      - 'error: language [\w-]+ not recognized'
      - 'error: unrecognized debug output level'
      - 'error: [\w=,+-]+: linker input file not found'
    fix: Correct or remove the flag that the compiler names.
  - pattern:
      - bad value \(?.(?P<value>[\w.+-]+).\)? for .-m(?:arch|tune|cpu)=
      - unknown target CPU '(?P<value>[^'\n]+)
      - unknown value .(?P<value>[\w.+-]+). for .-m(?:arch|tune|cpu)
      - unsupported argument '(?P<value>[^'\n]+)' to option '-m
    message: the compiler does not know the processor {value}
    fix: Name a processor that it knows in -march or -mtune, or use a compiler that knows {value}.
  - pattern:
      - 'error: .*''-[\w=+-]+'''
      - 'error: /[\w:+=-]+: No such file'
    kind: ordinary
examples:
  fires:
    - {given: {group: {is_built: true}, flag: {by: {id: gcc}, is_given: true}}, severity: error}
    - {given: {group: {is_built: true}, flag: {by: {id: gcc}, is_given: false}}, severity: warning}
    - {given: {build: {system: bazel}, group: {is_built: false}, flag: {by: {id: clang}}}, severity: warning}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: false}, flag: {by: {id: gcc}}}}
