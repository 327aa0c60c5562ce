summary: A required package, library, header or program is absent, or of another version.
each:
  search: cmake.failed_searches
let:
  clang: first(each.compiler for trial in build.trials for each in trial.groups if each.compiler.id == "clang")
  of_conda: first(each.compiler for trial in build.trials for each in trial.groups if each.compiler.has_conda_sysroot)
  noun: '"pkg-config module" if search.kind == "module" else "Python module" if search.kind == "import" else search.kind'
  wanted: search.name + (" " + search.wanted if search.wanted != "" else "")
when: search.required
verdicts:
  - when: len(search.refused) > 0
    severity: error
    message: the {noun} {wanted} is required, and only {search.refused} is here
  - when: search.reason != ""
    severity: error
    message: "the {noun} {wanted} is required and will not be found: {search.reason}"
  - severity: error
at: search
message: the {noun} {wanted} is required and will not be found
detail: '{"It was looked for in " + join(search.looked_in, ", ") + "." if len(search.looked_in) > 0 else "CMake stops here."}'
fix:
  - when: search.kind == "import"
    text: install the package that has {search.name}, with {search.looked_in[0]} -m pip install
  - when: search.variable == "CMAKE_CUDA_COMPILER" and len(search.prefixes) > 0
    text: export CUDACXX={quote(search.prefixes[0] + "/bin/nvcc")}
  - when: search.variable == "CMAKE_MAKE_PROGRAM" and machine.which(search.name) is not None
    text: add -DCMAKE_MAKE_PROGRAM={quote(machine.which(search.name))}
  - when: endswith(search.reason, "patch level")
    text: add Interpreter to the COMPONENTS, ask for the major and minor version alone, or use CMake 3.18 or newer
  - when: len(search.prefixes) > 0 and search.kind == "program" and join(search.looked_in, "") == "PATH"
    text: put {quote(search.prefixes[0] + "/bin")} on PATH, which has a copy
  - when: len(search.prefixes) > 0
    text: add -DCMAKE_PREFIX_PATH={quote(search.prefixes[0])}, which has a copy
  - when: search.versioned_copy is not None
    text: add -D{search.variable}={quote(search.versioned_copy)}, since the search takes no file that ends in a version
  - when: search.kind == "module" and endswith(search.reason, ", which is absent")
    text: install the development package of {split(split(search.reason, ",")[0], " ")[-1]}, or add its folder to PKG_CONFIG_PATH
  - when: search.name == "OpenMP" and clang is not None and "debian" in machine.distributions
    text: sudo apt install libomp-{clang.major}-dev
  - when: search.kind != "program" and of_conda is not None and machine.environment("CONDA_PREFIX") is None
    text: >-
      {of_conda} is conda's and does not see the system's packages. Install {wanted} from conda-forge and add that
      environment to CMAKE_PREFIX_PATH, or use the system's compiler and package.
  - when: len(search.refused) == 0
    text: "{search.install}"
  - text: install {wanted}, and if it is off the usual paths add its prefix to CMAKE_PREFIX_PATH
remedies:
  # These two come with a compiler.
  - each:
      language: '["CUDA"] if search.name == "CUDAToolkit" else ["CXX", "C"] if search.name == "OpenMP" else []'
      other: first(each for each in build.groups if each.language == language).compiler.alternatives
    compiler: {"{language}": "{other}"}
  - {when: search.variable == "CMAKE_MAKE_PROGRAM", define: {CMAKE_MAKE_PROGRAM: "{machine.which(search.name)}"}}
  - each: {prefix: search.prefixes}
    when: search.variable == "CMAKE_CUDA_COMPILER"
    compiler: {CUDA: "{prefix}/bin/nvcc"}
  - each: {prefix: search.prefixes}
    when: search.kind == "module" and len(search.refused) > 0
    environment: {PKG_CONFIG_PATH: ["{prefix}/lib/pkgconfig", "{machine.environment('PKG_CONFIG_PATH').text or ''}"]}
  - each: {prefix: search.prefixes}
    when: cmake.variable("CMAKE_PREFIX_PATH").set_by != "file"
    define: {CMAKE_PREFIX_PATH: "{[prefix] + split(cmake.variable('CMAKE_PREFIX_PATH').text, ';')}"}
  - each: {prefix: search.prefixes}
    environment: {CMAKE_PREFIX_PATH: ["{prefix}", "{machine.environment('CMAKE_PREFIX_PATH').text or ''}"]}
  # A hint that failed would be warned of once the package is found, so these put it right.
  - each: {prefix: search.prefixes}
    when: search.kind == "package"
    define: {"{search.name}_ROOT": "{prefix}"}
  - each: {prefix: search.prefixes}
    when: search.kind == "package"
    define: {"{search.name}_ROOT": "{prefix}", "{search.name}_DIR": ""}
  - each: {prefix: search.prefixes}
    when: cmake.variable("CMAKE_FIND_ROOT_PATH") is not None
    define: {CMAKE_FIND_ROOT_PATH: "{split(cmake.variable('CMAKE_FIND_ROOT_PATH').text, ';') + [prefix]}"}
  - {define: {"{search.variable}": "{search.versioned_copy}"}}
  # Another release may be installed beside the one that was turned down.
  - each: {copy: search.refused, other: 'machine.other_versions(split(copy, " at ")[-1])'}
    when: endswith(other, ".cmake")
    define: {"{search.name}_DIR": "{dirname(other)}"}
  - each: {copy: search.refused, other: 'machine.other_versions(split(copy, " at ")[-1])'}
    when: endswith(other, "/bin/nvcc")
    define: {"{'CUDA_TOOLKIT_ROOT_DIR' if search.name == 'CUDA' else 'CUDAToolkit_ROOT'}": "{dirname(dirname(other))}"}
    fresh: true
  # CUDA 13 keeps Thrust and CUB one level down.
  - each: {folder: 'split(cmake.variable("CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES").text, ";")'}
    when: matches(search.name, "(?i)^(thrust|cub)\\b") and machine.is_folder(folder + "/cccl")
    define: {CMAKE_INCLUDE_PATH: "{split(cmake.variable('CMAKE_INCLUDE_PATH').text, ';') + [folder + '/cccl']}"}
  - each: {root: 'machine.other_versions("/usr/local/cuda-0") if search.name == "CUDAToolkit" else []'}
    define: {CUDAToolkit_ROOT: "{root}"}
why: >-
  CMake stops at the first dependency that it lacks, so each absent one costs another run. This follows the whole of its
  search: the cache, the _DIR and _ROOT variables, the prefix paths, PATH and the system's folders. Where a download or a
  package manager may still supply the package, nothing is said.
symptoms:
  - pattern:
      - CMake Error.* Could NOT find (?P<package>[\w+-]+)
      - Could NOT find (?P<package>[\w+-]+).*\((?:missing:|found )
      - configuration file (?:provided by|for package) "(?P<package>[^"\n]+)"
      - but it set (?P<package>[\w+-]+)_FOUND to FALSE
      - By not providing "Find(?P<package>[\w+-]+)\.cmake"
      - Could not find (?P<package>\w+) using the following (?:names|files)
    message: the required {package} is not found, or is of another version
    fix: install {package}, and if it is off the usual paths add its prefix to CMAKE_PREFIX_PATH
  - pattern: required packages? (?:was|were) not found
    message: a required pkg-config package is not found, or is of another version
    fix: >-
      install its development package, and if it is off the usual paths add its .pc file's folder to PKG_CONFIG_PATH
  - pattern:
      - No CMAKE_CUDA_COMPILER could be found
      - Failed to find nvcc
    message: nvcc is not found
    fix: install the CUDA toolkit, or name its nvcc in CUDACXX
  - pattern: Failed to detect a default CUDA architecture
    kind: shared
    message: nvcc is not found, or does not work
    fix: install the CUDA toolkit, or name its nvcc in CUDACXX
  - pattern:
      - CMAKE_MAKE_PROGRAM is not set
      - Generator. execution of make failed
      - Running\s+'[^'\n]*(?:ninja|make)' '--version'\s+failed with
    message: the generator's build tool is not found
    fix: install ninja or make, or choose another generator in a new build folder
  - pattern: No CMAKE_(?P<language>Fortran|ASM_NASM|ISPC)_COMPILER could be found
    message: there is no compiler for {language}
    fix: install one, or name it in CMAKE_{language}_COMPILER
  - pattern: Failed to find ROCm root directory|No CMAKE_HIP_COMPILER could be found
    message: the project enables HIP, and ROCm is not found
    fix: install ROCm, or put its bin folder on PATH
  - pattern: REQUIRED package\(s\) are missing
    fix: install the packages that the summary lists as not found
  - pattern: "ModuleNotFoundError: No module named '(?P<package>[\\w.]+)'"
    kind: shared
    message: a script of the build imports {package}, which its Python lacks
    fix: install the package that has {package} for that Python
  - pattern: env. .(?P<program>[\w.+-]+).. No such file
    message: a script of the build needs {program}
    fix: install {program}
  - pattern: but they are set to NOTFOUND\.?\s.*\s+(?P<variable>\w+)
    message: '{variable} is used, and its search found nothing'
    fix: install what it stands for, or pass -D{variable}=PATH
examples:
  fires:
    - given:
        search: {kind: package, name: ZLIB, wanted: "", required: true, refused: [], reason: "", looked_in: [/usr],
                 variable: ZLIB_DIR, prefixes: [], install: sudo apt install zlib1g-dev}
      fix: zlib1g-dev
    - given:
        search: {kind: module, name: glib, wanted: ">= 2.8", required: true, refused: [2.6 at /usr], reason: "",
                 looked_in: [], variable: G_FOUND, prefixes: [/opt/glib]}
      message: only 2.6 at /usr
      fix: /opt/glib
  quiet:
    - given: {search: {required: false}}
