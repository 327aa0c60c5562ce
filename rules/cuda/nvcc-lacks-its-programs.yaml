summary: nvcc does not find a program of its own toolkit, such as cicc or ptxas.
each:
  group: build.groups
when: group.cuda is not None and group.is_built and group.cuda.missing_program is not None
severity: error
at: group.compiler
message: 'The toolkit of {group.compiler} is incomplete: it has no {group.cuda.missing_program}'
fix: Install the whole compiler (cuda-nvcc, with cuda-nvvm), or name the nvcc of a whole toolkit.
once_per: [group.compiler]
remedies:
  - {when: group.compiler.variable == "CUDA_NVCC_EXECUTABLE", each: {other: group.compiler.alternatives}, replace: group.compiler, with: "{other}"}
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: nvcc only drives other programs, and answers --version without them. A copied or partly installed toolkit may lack one.
symptoms:
  - pattern: 'sh: (?:\d+: |line \d+: )?\S*?(?P<subject>cicc|ptxas|fatbinary|cudafe\+\+): (?:command not found|not found|No such)'
    message: nvcc does not find {subject}
    fix: Install the whole compiler (cuda-nvcc, with cuda-nvvm), or name the nvcc of a whole toolkit.
examples:
  fires:
    - {given: {group: {is_built: true, cuda: {missing_program: cicc}}}, message: cicc}
  quiet:
    - {given: {group: {is_built: true, cuda: {missing_program: null}}}}
