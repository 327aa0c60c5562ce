summary: nvcc 11.5 and the first 11.6 cannot compile <functional> of gcc 11.
each:
  group: build.groups
when: >-
  group.cuda is not None and not group.is_trial and group.compiler.version >= "11.5" and group.compiler.version <= "11.6.55"
  and group.host.id == "gcc" and group.host.version >= "11.2"
severity: warning
at: group.host
message: nvcc {group.cuda.release} with {group.host.title} fails on any CUDA source that reaches <functional>
fix: Set {group.cuda.host_variable} to g++-10, or use CUDA 11.7 or later.
why: These two are Ubuntu 22.04's own pair. Many standard headers include <functional>.
symptoms:
  - pattern: std_function\.h.*parameter packs not expanded
    fix: Make g++-10 nvcc's host compiler, or use CUDA 11.7 or later.
sources: [https://github.com/NVIDIA/VisRTX/issues/71, https://github.com/NVIDIA/FasterTransformer/issues/793]
confirmed: false
examples:
  fires:
    - given: {group: {cuda: nvcc, is_trial: false, compiler: {version: 11.5.119}, host: {id: gcc, version: 11.4.0}}}
      severity: warning
  quiet:
    - given: {group: {cuda: nvcc, is_trial: false, compiler: {version: 11.7.64}, host: {id: gcc, version: 11.4.0}}}
    - given: {group: {cuda: nvcc, is_trial: false, compiler: {version: 11.5.119}, host: {id: gcc, version: 10.5.0}}}
