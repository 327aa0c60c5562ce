summary: A source uses a part of the CUDA runtime that this toolkit no longer has.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "older-toolkit" and build.system == "cmake" and group.is_built and code.failure is not None
verdicts:
  - when: code.text == "cudaDeviceSynchronize"
    severity: error
    message: '{code.file} calls {code} in a kernel, which the toolkits after CUDA 11 do not allow'
    fix: Launch what must wait into the stream cudaStreamTailLaunch, or build with CUDA 11.
  - when: matches(code.text, "^cudaMem")
    severity: error
    message: '{code.file} gives {code} the number of a GPU, and the toolkits after CUDA 12 want a cudaMemLocation'
    fix: Pass cudaMemLocation{{cudaMemLocationTypeDevice, number}}{", and 0 for the flags after it" if "Prefetch" in code.text else ""}, or build with CUDA 12.
  - when: matches(code.text, "^cuCtx|^cudaGraph")
    severity: error
    message: '{code.file} calls {code} without the parameter that it has in the toolkits after CUDA 12'
    fix: Pass nullptr {"after the context" if startswith(code.text, "cuCtx") else "before the last argument"}, or build with CUDA 12.
  - {severity: error}
at: code
message: '{code.file} uses {code}, which the toolkits after CUDA {code.needs} do not have'
fix:
  - {when: code.needs == "11", text: 'Use texture objects in place of texture references, or build with CUDA 11.'}
  - {when: 'startswith(code.text, "cudaThread")', text: 'Call the cudaDevice function of the same meaning, or build with CUDA 12.'}
  - {when: '"::" in code.text', text: 'Use what the namespace cuda or cuda::std has in its place, or build with CUDA 12.'}
  - {text: 'Ask cudaDeviceGetAttribute for {code}, or build with CUDA 12.'}
once_per: [code]
remedies:
  - {when: group.cuda is not None, each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: >-
  CUDA 12 removed texture references. CUDA 13 removed the cudaThread functions, several fields of cudaDeviceProp and parts
  of Thrust and CUB, and gave some functions other parameters.
symptoms:
  - pattern:
      - (?P<name>texture) is not a template
      - calling a __host__ function\("(?P<name>cudaDeviceSynchronize)
      - namespace "cub" has no member "(?P<name>\w+)"
      - namespace "thrust" has no member class "(?P<name>\w+)"
      - cudaDeviceProp.* has no member (?:named )?.(?P<name>\w+)
      - no member named .(?P<name>\w+). in .(?:struct )?cudaDeviceProp
      - 'error: (?:identifier |use of undeclared identifier )?.(?P<name>cuda(?:Thread|BindTexture|UnbindTexture)\w*).(?: is undefined| was not declared|$)'
    message: this CUDA toolkit no longer has {name}
    fix: Build with an older toolkit, or use a release of the project that supports this one.
  - pattern: 'error: .*convert.* .int. to .cudaMemLocation'
    message: from CUDA 13 on this call takes a cudaMemLocation, and not the number of a GPU
    fix: Build with CUDA 12, or use a release of the project that supports this toolkit.
  - pattern: 'error: too few arguments'
    also: cuCtxCreate_v4
    message: from CUDA 13 on cuCtxCreate has one more parameter
    fix: Build with CUDA 12, or use a release of the project that supports this toolkit.
sources: [https://github.com/Line-fr/Vship/issues/24]
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true}, code: {kind: older-toolkit, text: texture, needs: "11", failure: not declared}}
      fix: texture objects
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: older-toolkit, failure: null}}}
