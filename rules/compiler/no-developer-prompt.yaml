summary: MSVC is run outside a developer prompt, so it cannot find its own headers.
each:
  group: build.groups
when: >-
  machine.system == "Windows" and cmake is not None and matches(cmake.generator, "Ninja|Makefiles")
  and group.compiler.id == "msvc" and machine.environment("INCLUDE") is None
severity: warning
at: group.compiler
message: INCLUDE is not set, so {group.compiler.name} will not find its standard headers under {cmake.generator}
fix: Run the command in a Developer Command Prompt, or run vcvarsall.bat first.
why: Only the Visual Studio generators set up MSVC's environment themselves.
symptoms: ["C1083: Cannot open include file: '(?:stdio\\.h|stddef\\.h|corecrt\\.h|iostream|string|vector)'", "LNK1104: cannot open file 'kernel32\\.lib'"]
sources: [https://github.com/microsoft/vscode-cmake-tools/issues/2258]
confirmed: false
examples:
  fires:
    - given: {machine: {system: Windows, environment: null}, cmake: {generator: Ninja}, group: {compiler: {id: msvc}}}
      severity: warning
  quiet:
    - given: {machine: {system: Windows, environment: 'C:\VC\include'}, cmake: {generator: Ninja}, group: {compiler: {id: msvc}}}
    - given: {machine: {system: Windows, environment: null}, cmake: {generator: Visual Studio 17 2022}, group: {compiler: {id: msvc}}}
