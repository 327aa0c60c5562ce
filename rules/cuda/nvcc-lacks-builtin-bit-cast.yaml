summary: Abseil uses __builtin_bit_cast, which the host compiler announces and this nvcc does not know.
each:
  group: build.groups
let:
  nvcc: group.compiler
  host: group.host
  abseil: group.abseil
  # casts.h alone is harmless. These headers call bit_cast, most of them through endian.h.
  instantiated: >-
    any(include.certain for include in abseil.includes if matches(include.name,
        "^absl/(base/internal/endian|container/(flat|node)_hash_(map|set)|strings/(cord|numbers|str_cat))\\.h$"))
    or (abseil.bit_cast_is_called and any(include.certain for include in abseil.includes))
when: >-
  host is not None and nvcc.version < "11.7" and abseil is not None
  and ((host.id == "gcc" and host.version >= "11") or host.id == "clang") and abseil.uses_builtin_bit_cast
verdicts:
  - {when: 'nvcc.version < "11.4" and host.id == "gcc" and instantiated', severity: error}
  - severity: warning
    message: nvcc {nvcc.version} may not know __builtin_bit_cast, which {abseil} uses under {host.title}
at: host
message: nvcc {nvcc.version} does not know __builtin_bit_cast, which {abseil} uses under {host.title}
detail: The CUDA sources of {group} include it, and nvcc stops in absl/base/casts.h when bit_cast is first used.
once_per: [nvcc, host]
fix:
  - when: machine.which("gcc-9") is not None
    text: use CUDA 11.8 or later, or set {host.variable or "nvcc's host compiler"} to {machine.which("gcc-9")}
  - text: use CUDA 11.8 or later, or install gcc 9 and set {host.variable or "nvcc's host compiler"} to it
remedies:
  - {when: group.cuda.host_variable == "CUDA_HOST_COMPILER", define: {CUDA_HOST_COMPILER: "{machine.which('g++-9')}"}}
  - {when: group.host.variable is not None, replace: group.host, with: "{machine.which('g++-9')}", fresh: true}
  - environment: {"{'CUDAHOSTCXX' if build.system == 'cmake' else 'GCC_HOST_COMPILER_PATH'}": "{machine.which('g++-9')}"}
    fresh: true
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: >-
  From release 20220623, absl/base/casts.h uses the builtin wherever __has_builtin reports it. nvcc lets the host compiler
  preprocess, and gcc 11 and Clang say yes; then nvcc's own front end meets a name that it does not know. Neither
  -allow-unsupported-compiler nor -std=c++17 changes that. gcc 10.3 is no way out, as it crashes in <chrono> under nvcc.
symptoms:
  - pattern: identifier "__builtin_bit_cast" is undefined
    message: this nvcc does not know __builtin_bit_cast, which its host compiler announces
    fix: use CUDA 11.8 or later, or make gcc 9 nvcc's host compiler
sources: [https://github.com/tensorflow/tensorflow/issues/58316]
confirmed: false
examples:
  fires:
    - given:
        group:
          compiler: {version: 11.3.109}
          host: {id: gcc, version: 11.2.0}
          abseil: {uses_builtin_bit_cast: true, includes: [{name: absl/container/flat_hash_map.h, certain: true}]}
      severity: error
    - given:
        group:
          compiler: {version: 11.5.50}
          host: {id: gcc, version: 11.2.0}
          abseil: {uses_builtin_bit_cast: true, includes: [{name: absl/container/flat_hash_map.h, certain: true}]}
      severity: warning
    - given:
        group:
          compiler: {version: 11.3.109}
          host: {id: gcc, version: 11.2.0}
          abseil: {uses_builtin_bit_cast: true, bit_cast_is_called: false, includes: [{name: absl/base/casts.h}]}
      severity: warning
    - given: {group: {compiler: {version: 11.2.152}, host: {id: clang}, abseil: {uses_builtin_bit_cast: true}}}
      severity: warning
  quiet:
    - given: {group: {compiler: {version: 11.8.89}, host: {id: gcc, version: 11.3.0}, abseil: {uses_builtin_bit_cast: true}}}
    - given: {group: {compiler: {version: 11.2.152}, host: {id: gcc, version: 10.2.1}, abseil: {uses_builtin_bit_cast: true}}}
    - given: {group: {compiler: {version: 11.3.109}, host: {id: gcc, version: 11.2.0}, abseil: {uses_builtin_bit_cast: false}}}
    - given: {group: {compiler: {version: 11.3.109}, host: {id: gcc, version: 11.2.0}, abseil: null}}
    - given: {group: {host: null}}
