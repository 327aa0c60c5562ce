summary: The build will use a version of a tool that `requires:` rules out.
each:
  need: "[each for each in requires if each.kind == 'tool']"
  tool: need.tools if need.applies else []
let:
  wanted: '"" if need.condition == "" else " when " + need.condition'
when: not need.allows(tool.version)
verdicts:
  - {when: tool.is_seen, severity: error}
  - severity: warning
    message: the project needs {need} {need.versions}{wanted}, and the one on PATH is {tool.version} ({tool})
at: need
message: the project needs {need} {need.versions}{wanted}, and the build will use {tool.version} ({tool})
detail: "{need.why}"
once_per: [need, need.versions, tool.version]
fix:
  - when: len(need.alternatives(tool)) > 0
    text: use {need.alternatives(tool)[0]}, which is {need.alternatives(tool)[0].version}
  - text: install {need} {need.versions}, and put it first on PATH or name it to the build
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
