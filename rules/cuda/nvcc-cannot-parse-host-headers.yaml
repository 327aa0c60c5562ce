summary: With its check of the host turned off, nvcc still cannot read that host's headers.
each:
  group: build.groups
when: >-
  group.cuda is not None and group.is_built and group.cuda.host_objection is not None and group.cuda.skips_host_check
  and group.cuda.empty_file_error is not None
severity: error
at: group.host
message: >-
  -allow-unsupported-compiler is not enough: with the host compiler {group.host.title}, nvcc {group.cuda.release} fails
  on an empty file
detail: 'It says: {group.cuda.empty_file_error}'
fix:
  - when: group.cuda.accepted_host is not None
    text: Set {group.cuda.host_variable} to {group.cuda.accepted_host}, and configure a fresh build folder.
  - {text: 'Install an older g++ and name it in {group.cuda.host_variable}, or use a newer CUDA toolkit.'}
remedies:
  - {when: group.cuda.host_variable == "CUDA_HOST_COMPILER", define: {CUDA_HOST_COMPILER: "{group.cuda.accepted_host}"}}
  - {when: group.host.variable is not None, replace: group.host, with: "{group.cuda.accepted_host}", fresh: true}
  - environment: {"{'CUDAHOSTCXX' if build.system == 'cmake' else 'GCC_HOST_COMPILER_PATH'}": "{group.cuda.accepted_host}"}
    fresh: true
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: The flag removes only the version check. nvcc's own front end must still parse the host's standard library.
symptoms:
  - pattern:
      - 'error: user-defined\s+literal\s+operator\s+not\s+found'
      - identifier\s+"_Float(?:32|64|128)x?"\s+is\s+undefined
      - 'type_traits\(\d+\): error'
    fix: Install an older g++ and make it nvcc's host compiler, or use a newer CUDA toolkit.
  - pattern: 'include/c\+\+/\S+\(\d+\): error'
    kind: shared
examples:
  fires:
    - given: {group: {is_built: true, cuda: {host_objection: unsupported, skips_host_check: true, empty_file_error: undefined}}}
      severity: error
  quiet:
    - given: {group: {is_built: true, cuda: {host_objection: unsupported, skips_host_check: true, empty_file_error: null}}}
