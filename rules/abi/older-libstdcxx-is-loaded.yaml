summary: A program will be loaded with an older libstdc++ than it is linked with.
each:
  target: build.targets
let:
  runtime: target.link.other_runtime
  is_c: target.link.language == "C"
  # Any function that takes or returns the new std::string has this version or a later one.
  strings: >
    "GLIBCXX_3.4.21" in runtime.lacks
    and any(each.string_abi == 1 and link.code_matching(each, "std::o?stringstream\\s+\\w") is not None
            for link in runtime.linked_by for each in link.own_groups)
  # From gcc 13.2 on, <iostream> itself asks for this version.
  streams: >
    "GLIBCXX_3.4.32" in runtime.lacks
    and any(link.option("--?gc-sections|-flto.*") is None and each.compiler.id == "gcc" and each.compiler.version >= "13.2"
            and any(header.name == "iostream" and header.certain for header in each.includes)
            for link in runtime.linked_by for each in link.own_groups)
when: build.system == "cmake" and target.kind == "executable" and runtime is not None and len(runtime.lacks) > 0
verdicts:
  - {when: runtime.needed_version is not None or strings or streams, severity: error}
  - {severity: warning, detail: '{target} will not start if it uses anything that is new in the linked one.'}
at: runtime
message: >-
  {runtime.linked_by[0]} is linked with {runtime.replaces}, but {"the C program " + target.name + " " if is_c else ""}will load
  {runtime}, which lacks {runtime.needed_version or runtime.lacks[-1]}
detail: '{target} does not start{", if it links at all" if is_c else ", though the build succeeds"}.'
fix:
  - {when: is_c, text: 'Link the program and its libraries with -Wl,-rpath,{dirname(runtime.replaces)}'}
  - {text: 'Put {dirname(runtime.replaces)} first in LD_LIBRARY_PATH, or link with -static-libstdc++.'}
once_per: [runtime]
remedies:
  - when: not is_c and not any(startswith(need.soname, "libstdc++") for each in target.libraries for need in each.needs)
    flags: {executable: -static-libstdc++}
  - {when: is_c, flags: {executable: "-Wl,-rpath,{dirname(runtime.replaces)}", shared: "-Wl,-rpath,{dirname(runtime.replaces)}"}}
why: >
  Conda environments and SDKs ship a libstdc++ of their own, and their folders get into LD_LIBRARY_PATH or onto the run path. A
  compiler outside /usr does not put its own there.
symptoms:
  - pattern: '(?P<library>(?<!\S)\S*libstdc\+\+\.so\.6): version .(?P<version>[\w.]+). not found'
    kind: usual
    message: '{library} is loaded, and it lacks {version}'
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {kind: executable, link: {language: CXX, other_runtime: {lacks: [GLIBCXX_3.4.30], needed_version: GLIBCXX_3.4.30}}}
      severity: error
  quiet:
    - given: {build: {system: cmake}, target: {kind: executable, link: {language: CXX, other_runtime: {lacks: []}}}}
