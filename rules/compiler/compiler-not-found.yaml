summary: A compiler that the build names is not on this machine.
each:
  group: build.groups
  compiler: '[group.compiler] if group.host is None else [group.compiler, group.host]'
when: 'group.is_built and machine.system != "Windows" and compiler.path is None'
verdicts:
  - when: startswith(compiler.text, "/") and machine.is_folder(compiler.text)
    severity: error
    message: '{compiler.label} names the folder {compiler}, and not a compiler in it'
  - {severity: error}
at: compiler
message: The compiler {compiler} was not found
fix:
  - when: group.language == "CUDA" and machine.is_file(compiler.text + "/bin/nvcc")
    text: Name {compiler}/bin/nvcc instead.
  - when: compiler.installed_instead is not None and matches(compiler.variable, "COMPILER$|CC$|CXX$|CCBIN$")
    text: Install it, or set {compiler.variable} to {compiler.installed_instead}, which is {compiler.installed_instead.title}.
  - when: compiler.installed_instead is not None
    text: Install it, or name {compiler.installed_instead} instead, which is {compiler.installed_instead.title}.
  - {when: '"debian" in machine.distributions and compiler.name != "nvcc"', text: sudo apt install build-essential}
  - {when: '"fedora" in machine.distributions and compiler.name != "nvcc"', text: sudo dnf install gcc gcc-c++}
  - {when: 'machine.system == "Darwin"', text: xcode-select --install}
  - {text: 'Install it, or name a compiler that is installed.'}
remedies:
  - when: group.language == "CUDA" and machine.is_file(compiler.text + "/bin/nvcc")
    compiler: {CUDA: "{compiler}/bin/nvcc"}
  - each: {other: compiler.alternatives}
    when: compiler.text == group.compiler.text
    compiler: {"{group.language}": "{other}"}
  # A toolchain has one driver for both languages, and that of C++ would take C for C++.
  - when: build.system == "bazel" and bazel.own_toolchain is not None and len(build.languages) == 1
    replace: compiler
    with: "{compiler.installed_instead}"
  - {when: group.host is not None, each: {other: compiler.alternatives}, environment: {CUDAHOSTCXX: "{other}"}, fresh: true}
why: Nothing can be compiled without it.
symptoms:
  - pattern:
      - Could not find compiler set in environment variable (?:\w+:\s+(?P<compiler>\S*[^\s.]))?
      - CMAKE_\w+_COMPILER:\s+(?P<compiler>\S+)\s+is not a full path
      - is not a full path (?:and was not found in the PATH|to an existing compiler tool)
      - No CMAKE_(?:C|CXX)_COMPILER could be found
      - 'Cannot find gcc or CC(?: \((?P<compiler>[^)\n]+)\))?'
    message: the compiler {compiler} is not on this machine
    fix: Install it, or name a compiler that is installed.
  - pattern:
      - '(?:sh: \d+|make\S*): (?P<compiler>(?:\S*[/-])?(?:g?cc|[cg]\+\+|clang|clang\+\+|nvcc)(?:-[\d.]+)?): No such file'
      - 'sh: (?:\d+: |line \d+: )?(?P<compiler>(?:\S*[/-])?(?:g?cc|[cg]\+\+|clang|clang\+\+|nvcc)(?:-[\d.]+)?): (?:command )?not found'
    also:
      - \] Error 127$
      - '^ *FAILED: '
    message: the compiler {compiler} is not on this machine
    fix: Install it, or name an installed compiler in a new build folder.
  - pattern: 'execvp\((?P<compiler>(?:\S*[/-])?(?:g?cc|[cg]\+\+|clang|clang\+\+)(?:-[\d.]+)?), .*No such file'
    message: the compiler {compiler} is not on this machine
    fix: Install it, or name an installed compiler in the toolchain's tool_paths.
  - pattern: 'nvcc fatal\s*: Failed to preprocess host compiler properties'
    kind: shared
    message: nvcc cannot run its host compiler
  - pattern:
      - No such file or directory
      - ': (?:command )?not found$'
    kind: ordinary
examples:
  fires:
    - {given: {machine: {system: Linux}, group: {is_built: true}, compiler: {text: g++-9, path: null}}, severity: error}
  quiet:
    - {given: {machine: {system: Linux}, group: {is_built: true}, compiler: {path: /usr/bin/g++}}}
