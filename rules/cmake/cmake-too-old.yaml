summary: The project, one of its commands or its presets file needs a newer CMake than the one in the command.
each:
  refusal: cmake.refusals("cmake-too-old") + cmake.refusals("unknown-command")
when: (refusal.kind == "cmake-too-old" or cmake.introduced(refusal.subject) is not None) and not cmake.is_fetched
verdicts:
  - when: refusal.kind == "unknown-command"
    severity: error
    message: "{refusal.subject}() needs CMake {cmake.introduced(refusal.subject)} or newer, and this is {cmake.version}"
  - severity: error
at: refusal
message: "{refusal.message}"
fix: python3 -m pip install --upgrade cmake
remedies:
  - {each: {other: cmake.alternatives}, program: "{other}"}
why: >-
  Only what is reached counts: not the upper end of a version range, a command behind a test of CMAKE_VERSION, or a
  presets file that the command does not use.
symptoms:
  - pattern:
      - CMake (?P<needed>[\d.]+) or higher is required\.\s+You are running version (?P<running>[\d.]+)
      - CMake [\d.]+ or higher is required
      - Unrecognized "version" field
      - file does not recognize sub-command
      - could not find load file:\s+Check(?:LinkerFlag|CompilerFlag|SourceCompiles|SourceRuns)
      - At least one entry of URL is a path \(invalid in a list\)
      - ;DOWNLOAD_EXTRACT_TIMESTAMP;
      - File set TYPE may only be "HEADERS"
      - is not known to this version of CMake
    message: the project needs CMake {needed}, and this is {running}
    fix: python3 -m pip install --upgrade cmake
  - pattern: Unknown CMake command "(?P<subject>cmake_path|cmake_language|block|(?:add|target)_link_options|target_precompile_headers)"
    message: this CMake is older than the command {subject}
  - pattern: Unknown CMake command "(?P<subject>\w+)"
    kind: ordinary
examples:
  fires:
    - given: {refusal: {kind: cmake-too-old, message: CMake 3.28 or newer is required}, cmake: {is_fetched: false}}
    - given: {refusal: {kind: unknown-command, subject: cmake_path}, cmake: {introduced: "3.20", version: "3.16", is_fetched: false}}
      message: needs CMake 3.20
  quiet:
    - given: {refusal: {kind: unknown-command, subject: my_helper}, cmake: {introduced: null}}
