summary: The build will use a version of a tool that `requires:` rules out.
each:
  need: "[each for each in requires if each.kind == 'tool']"
  tool: need.tools if need.applies else []
let:
  wanted: '"" if need.condition == "" else " when " + need.condition'
  other: first(need.alternatives(tool))
when: not need.allows(tool.version)
verdicts:
  - {when: tool.is_seen, severity: error}
  - severity: warning
    message: the project needs {need} {need.versions}{wanted}, and the one on PATH is {tool.version} ({tool})
at: need
message: the project needs {need} {need.versions}{wanted}, and the build will use {tool.version} ({tool})
detail: "{need.why}"
fix:
  - when: other is not None and tool.language is not None and build.system == "cmake"
    text: add -DCMAKE_{tool.language}_COMPILER={quote(other)}, which is {other.version}
  - when: other is not None and tool.variable is not None
    text: add -D{tool.variable}={quote(other)}, which is {other.version}
  - when: other is not None
    text: use {other}, which is {other.version}
  - text: install {need} {need.versions}, and put it first on PATH or name it to the build
remedies:
  - {when: tool.language is not None, compiler: {"{tool.language}": "{other}"}}
  - {when: tool.language is None and tool.variable is not None, define: {"{tool.variable}": "{other}"}}
  - {when: need.name == "cmake", program: "{other}"}
why: >-
  The project's maintainers state in its settings which versions they support. The copy that counts is the one that the
  build will run. Where the build files do not show which that is, the one on PATH gives only a warning.
examples:
  fires:
    - given:
        need: {text: nvcc, versions: ">=11.8,<13", condition: USE_CUDA, why: "", allows: false, alternatives: []}
        tool: {text: /cuda/bin/nvcc, version: "13.0", is_seen: true}
      severity: error
      message: when USE_CUDA
    - given:
        need: {text: bison, versions: ">=3", condition: "", why: "", allows: false, alternatives: []}
        tool: {text: /usr/bin/bison, version: "2.3", is_seen: false}
      severity: warning
  quiet:
    - given: {need: {allows: true}, tool: {version: "12.4"}}
