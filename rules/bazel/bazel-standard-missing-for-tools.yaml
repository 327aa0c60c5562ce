summary: --cxxopt raises the C++ standard, but not for the programs that run during the build.
let:
  asked: '[flag for flag in bazel.every("copt") + bazel.every("cxxopt") if matches(flag.value, "^--?std=.*\\+\\+")][-1]'
  tool: first(bazel.workspace.cxx_tools)
when: asked is not None and tool is not None and bazel.cxx.standard_year > bazel.tool_cxx.standard_year
severity: warning
at: asked
message: >-
  {asked} does not reach tools, so without --host_cxxopt {tool} is compiled as C++{bazel.tool_cxx.standard}, and not as
  C++{bazel.cxx.standard}
detail: It fails to compile if it, or a library that it uses, needs the newer standard.
fix: add --host_cxxopt={asked.value} beside {asked}
why: >-
  A program that runs during the build, such as a code generator, is built in another configuration. That gets
  --host_copt and --host_cxxopt, and the toolchain's default: C++14 in Bazel 6.4 to 7, unless BAZEL_CXXOPTS replaces it.
symptoms:
  - pattern: Compiling (?P<source>\S+\.(?:cc|cpp|cxx)) \[for (?:tool|host)\] failed
    also:
      - 'error: .*(?:''std''|''std::|C\+\+ ?\d\d)'
      - only available with .-std=
    kind: usual
    message: '{source} is compiled for a tool of the build, which --cxxopt does not reach'
    fix: repeat the -std flag of --cxxopt in --host_cxxopt
  - pattern: Compiling \S+ \[for (?:tool|host)\] failed
    kind: ordinary
sources: [https://github.com/google/fleetbench/issues/18]
examples:
  fires:
    - given:
        bazel:
          every: [{text: --cxxopt=-std=c++17, value: -std=c++17}]
          workspace: {cxx_tools: ["//:generate"]}
          cxx: {standard: "17", standard_year: 2017}
          tool_cxx: {standard: "14", standard_year: 2014}
      fix: --host_cxxopt=-std=c++17
  quiet:
    - given:
        bazel:
          every: [{value: -std=c++17}]
          workspace: {cxx_tools: ["//:generate"]}
          cxx: {standard_year: 2017}
          tool_cxx: {standard_year: 2017}
    - given: {bazel: {every: [{value: -std=c++17}], workspace: {cxx_tools: []}}}
