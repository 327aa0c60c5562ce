summary: The build folder, or that of a FetchContent download, was configured for another generator, source folder or place.
each:
  refusal: cmake.refusals("cache-mismatch")
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - {when: refusal.detail == "subbuild", text: "rm {quote(refusal.subject)}/*-subbuild/CMakeCache.txt"}
  - {when: refusal.detail == "build", text: "configure again, with --fresh or in a new build folder"}
  - {when: cmake.version >= "3.24", text: "add --fresh, which starts a new cache"}
  - text: use a new build folder
remedies:
  - {fresh: true}
why: A cache holds full paths and its generator's files. The same folder reached through a link is fine. FetchContent has caches of its own, which --fresh leaves.
symptoms:
  - pattern:
      - '[Dd]oes not match the (?:generator|platform|toolset) used previously'
      - is different than the directory
      - does not match the source .* used to generate cache
      - cmake_check_build_system\] Error
      - '/cmake: (?:No such file|not found)'
    fix: use a new build folder
sources: [https://github.com/microsoft/vscode-cmake-tools/issues/3515]
examples:
  fires:
    - {given: {refusal: {message: it was made for Ninja, detail: ""}, cmake: {version: "3.25"}}, fix: --fresh}
  quiet:
    - given: {cmake: {refusals: []}}
