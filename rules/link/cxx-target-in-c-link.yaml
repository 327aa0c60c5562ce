summary: C++ code of the project is linked by a C driver, since it is named by its file or since that driver is nvcc's host.
each:
  target: build.targets
  group: target.link.groups if build.system == "cmake" and target.kind == "executable" and target.link.language == "C" else []
let:
  link: target.link
  # nvcc puts g++ in the place of a host that is named just gcc, and CMake then adds its libraries to any link.
  by_the_host: group.language == "CUDA" and group.host.text == link.driver.text and group.host.name != "gcc"
  # An optimiser may do without these.
  allocates: 'link.code_matching(group, "(?<!= )\\bstd::(string|vector<[^;()]*>)(\\s+\\w+\\s*[;=({]|\\()|\\bthrow\\s+\\w")'
when: >-
  (group.language == "CXX" or by_the_host) and link.format == "elf" and link.checks_symbols and not link.has_cxx_runtime
  and link.option("-fsanitize=.*|-flto.*|-nostdlib.*|-nodefaultlibs") is None
  and (link.stream_or_thread(group) is not None or allocates is not None)
verdicts:
  - when: (group.last_flag(["-O"]).text or "-O0") == "-O0" or link.stream_or_thread(group) is not None
    severity: error
  - {severity: warning, detail: The link fails unless the optimiser does without the library.}
at: target
message: '{group} is C++ code, and {target} is linked as C, without the C++ library'
detail: Everything compiles, and then the link fails on the symbols of the standard library.
fix:
  - when: by_the_host
    text: CMake links it with nvcc's host, {group.host}. Set CMAKE_CUDA_HOST_COMPILER to the C++ driver beside that, and configure a fresh build folder.
  - text: Link the target {group} by its name and not by its file, or set the LINKER_LANGUAGE of {target} to CXX.
once_per: [target]
remedies:
  - link: {"{target}": "-l{'c++' if group.standard_library == 'libc++' else 'stdc++'}"}
why: CMake chooses the C++ driver for the languages of the targets that are linked. A path tells it nothing.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?:operator new|operator delete|__gxx_personality_v0|std::)'
    kind: shared
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {link: {format: elf, checks_symbols: true, has_cxx_runtime: false, option: null, stream_or_thread: std::cout <<}}
        group: {language: CXX}
      severity: error
  quiet:
    - given: {target: {link: {format: elf, checks_symbols: true, has_cxx_runtime: true}}, group: {language: CXX}}
