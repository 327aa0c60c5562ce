summary: CUDA is asked for, but nvcc refuses its host compiler, so the project goes on without it.
each:
  group: build.optional_groups
when: group.cuda is not None and group.cuda.host_objection is not None and not group.cuda.skips_host_check
verdicts:
  - {when: 'any("CMAKE_CUDA_COMPILER" in guard.detail for guard in cmake.refusals("guard"))', severity: error}
  - {severity: warning}
at: group
message: CUDA will be reported as not found, because nvcc {group.cuda.release} refuses its host compiler, {group.host.title}
fix:
  - when: group.cuda.accepted_host is not None
    text: Run `export CUDAHOSTCXX={quote(group.cuda.accepted_host.text)}` and configure a fresh build folder.
  - {text: 'Install an older g++ and name it in CUDAHOSTCXX, or use a newer CUDA toolkit.'}
remedies:
  - {environment: {CUDAHOSTCXX: "{group.cuda.accepted_host}"}, fresh: true}
why: check_language(CUDA) hides why its test failed, and the project then builds without its GPU code.
symptoms:
  - pattern:
      - CMake Error
      - 'undefined (?:reference to .|symbol: )'
    also: Looking for a CUDA compiler - NOTFOUND
    kind: ordinary
examples:
  fires:
    - {given: {group: {cuda: {host_objection: unsupported GNU version, skips_host_check: false}}}, severity: warning}
  quiet:
    - {given: {group: {cuda: {host_objection: null}}}}
