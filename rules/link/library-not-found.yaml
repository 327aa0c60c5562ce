summary: The linker will find no library for a `-lname`.
each:
  target: build.targets
  library: target.libraries
when: library.path is None and library.kind == "missing"
verdicts:
  - when: library.skipped is not None
    severity: error
    message: '{target} links {library.described}, and {library.skipped} is not for {target.link.architectures}'
    fix: Use a build of {library.name} for {target.link.architectures}.
  - when: >
      cmake is not None and cmake.action == "configure" and library.left_out_target is not None
      and any(each.kind == "executable" and each != target for each in build.targets)
    severity: warning
    message: '{target} links {library.name}, a target that this configuration leaves out'
    detail: Building everything will fail at that link. Other targets can still be built by name.
    fix: Turn on what {library.left_out_target} needs to make {library.name}, or turn {target} off.
  - severity: error
at: library
message: '{target} links {library.described}, and the linker has no such {"static " if library.wanted_static else ""}library'
detail: Everything compiles, and then the link fails.
fix:
  - when: build.system == "bazel" and " -" in library.text
    text: '"{library}" is one argument, since Bazel does not split the value of a flag. Give each part in a flag of its own.'
  - when: build.system == "bazel" and bazel.variable("LIBRARY_PATH") is not None and library.replacement is None
    text: Bazel keeps LIBRARY_PATH from its actions. If the library is there, pass --action_env=LIBRARY_PATH. If not, install it.
  - when: library.replacement is not None and library.setting(library.replacement) is not None
    text: '{library.setting(library.replacement)}'
  - when: library.replacement is not None
    text: Link {library.replacement} by its path, or install the package with its development files.
  - when: '"::" in library.name'
    text: Nothing has made the target {library.name}. Install the development package of {split(library.name, "::")[0]}, and find it with find_package().
  - when: library.name in ["cuda", "nvidia-ml"]
    text: It comes with NVIDIA's driver. To build without one, give the toolkit's stubs folder with -L{" or LIBRARY_PATH" if build.system == "cmake" else ""}.
  - text: Install the development package of {library.name}, or give the library's folder with -L{" or LIBRARY_PATH" if build.system == "cmake" else ""}.
once_per: [library]
remedies:
  - {when: 'build.system == "bazel" and " -" in library.text', replace: library, with: '{split(library.text, " ")}'}
  - {when: 'build.system == "bazel" and bazel.variable("LIBRARY_PATH") is not None', arguments: --action_env=LIBRARY_PATH}
  - {replace: library, with: "{library.replacement}"}
  - when: build.system == "cmake" and cmake.version >= "3.13" and matches(library.replacement, "^[A-Za-z0-9_/.+-]+$")
    after_target: {"{target}": "target_link_directories({target} PUBLIC {dirname(library.replacement)})"}
  # A package's target links one that nobody has made.
  - each: {package: '[split(library.name, "::")[0]]'}
    when: matches(library.name, "^(Threads|ZLIB|OpenSSL)::|^OpenMP::OpenMP_C(XX)?$") and cmake.package(package) is None
    after_project: find_package({package} REQUIRED)
  # Only nvcc searches its toolkit's folder.
  - each:
      nvcc: '[cmake.variable("CMAKE_CUDA_COMPILER").text or machine.which("nvcc")]'
      file: '[dirname(dirname(nvcc)) + folder + library.name + ".so" for folder in ["/lib64/lib", "/lib/lib"]]'
    when: matches(library.name, "^(cu|nv|npp)") and machine.is_file(file)
    replace: library
    with: "{file}"
why: >
  A name that is not a target goes to the linker as it is, and nothing checks it before. The linker takes only libNAME.so or
  libNAME.a from the folders of -L, of LIBRARY_PATH and of the compiler. It does not look in LD_LIBRARY_PATH.
symptoms:
  - {pattern: 'contains:\s+(?P<subject>\S+)\s+but the target was not found', kind: ordinary}
  - pattern:
      - (?:cannot|unable to) find (?:library )?-l(?P<subject>(?!LLVM|g?omp\b|stdc\+\+|[atl]san\b)[\w.+-]+)
      - library not found for -l(?P<subject>(?!LLVM|g?omp\b|stdc\+\+|[atl]san\b)[\w.+-]+)
      - 'mold: fatal: library not found: (?P<subject>\S+)'
      - 'ld: library ''(?P<subject>(?!omp'')[^''\n]+)'' not found'
      - 'LNK1(?:104|181): cannot open (?:input )?file ''(?P<subject>(?!kernel32)[^''\n]+)\.lib'''
    message: the linker finds no library {subject}
    fix: Install the development package of {subject}, or give the library's folder with -L or LIBRARY_PATH.
  - pattern: (?:cannot|unable to) find (?:library )?-l
    kind: ordinary
examples:
  fires:
    - {given: {cmake: null, library: {path: null, kind: missing, skipped: null}}, severity: error}
    - given: {build: {system: cmake}, cmake: null, library: {name: cuda, path: null, kind: missing, skipped: null, replacement: null}}
      fix: stubs folder
  quiet:
    - given: {library: {path: /usr/lib/libz.so}}
