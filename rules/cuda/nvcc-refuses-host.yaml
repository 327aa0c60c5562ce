summary: nvcc's host compiler is newer than the toolkit accepts.
each:
  group: build.groups
when: group.cuda is not None and group.is_built and group.cuda.host_objection is not None and not group.cuda.skips_host_check
severity: error
at: group.host
message: 'nvcc {group.cuda.release} refuses its host compiler {group.host}, which is {group.host.title}: {group.cuda.host_objection}'
fix:
  - {when: group.cuda.accepted_host is None, text: 'Install an older g++ and name it in {group.cuda.host_variable}, or use a newer CUDA toolkit.'}
  - when: 'build.system == "bazel"'
    text: Set {group.cuda.host_variable} to {group.cuda.accepted_host}
  - when: 'group.cuda.host_variable == "CUDAHOSTCXX"'
    text: >-
      Run `export CUDAHOSTCXX={quote(group.cuda.accepted_host.text)}` and configure a fresh build folder. That variable
      beats CMAKE_CUDA_HOST_COMPILER, and the C++ compiler has no say.
  - {text: 'Set {group.cuda.host_variable} to {group.cuda.accepted_host}, and configure a fresh build folder.'}
once_per: [group.host]
remedies:
  - {when: group.cuda.host_variable == "CUDA_HOST_COMPILER", define: {CUDA_HOST_COMPILER: "{group.cuda.accepted_host}"}}
  - {when: group.host.variable is not None, replace: group.host, with: "{group.cuda.accepted_host}", fresh: true}
  - environment: {"{'CUDAHOSTCXX' if build.system == 'cmake' else 'GCC_HOST_COMPILER_PATH'}": "{group.cuda.accepted_host}"}
    fresh: true
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: >-
  nvcc runs the first gcc on PATH unless it is told otherwise before CUDA is enabled, and its crt/host_config.h refuses
  a compiler that is newer than the toolkit.
symptoms:
  - pattern: unsupported\s+GNU\s+version!\s+gcc\s+versions\s+later\s+than\s+(?P<newest>\d+)
    message: nvcc accepts gcc up to {newest}, and its host compiler is newer
    fix: >-
      Install g++-{newest}, name it in CUDAHOSTCXX or CMAKE_CUDA_HOST_COMPILER, and configure a fresh build folder.
  - pattern: unsupported\s+(?:GNU|clang|Microsoft Visual Studio)\s+version
    fix: Name an older compiler in CUDAHOSTCXX or CMAKE_CUDA_HOST_COMPILER, and configure a fresh build folder.
  - pattern: Failed to detect a default CUDA architecture
    kind: ordinary
examples:
  fires:
    - {given: {group: {is_built: true, cuda: {host_objection: unsupported GNU version, skips_host_check: false}}}, severity: error}
  quiet:
    - {given: {group: {is_built: true, cuda: {host_objection: unsupported GNU version, skips_host_check: true}}}}
    - {given: {group: {is_built: true, cuda: {host_objection: null}}}}
