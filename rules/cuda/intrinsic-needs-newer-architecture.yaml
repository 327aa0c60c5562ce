summary: A kernel calls a function that one of the GPU architectures in the list does not have.
each:
  group: build.groups
  call: group.unavailable_intrinsics if group.language == "CUDA" else []
when: build.system == "cmake" and group.is_built and call.certain and not call.may_be_supplied
severity: error
at: call.chosen_by
message: >-
  {call.file} calls {call}{" on doubles" if call.text == "atomicAdd" else ""}, which needs architecture {call.needs}, and is
  compiled with {call.chosen_by}
fix: Name only architectures from {call.needs} on, as with -DCMAKE_CUDA_ARCHITECTURES={call.needs}.
once_per: [call.needs]
remedies:
  - when: not call.chosen_by.from_user
    define: {CMAKE_CUDA_ARCHITECTURES: "{call.needs}"}
why: nvcc compiles each kernel for every architecture in the list, and before CUDA 13 its default is 52.
symptoms:
  - 'no instance of overloaded function "atomicAdd" matches'
  - 'identifier "(?:__hfma2?|__dp4a|__nanosleep|__(?:match|reduce)_\w+_sync|atomic\w+_(?:block|system))" is undefined'
sources: [https://github.com/deepmodeling/abacus-develop/issues/4510]
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true}, call: {certain: true, may_be_supplied: false}}
      severity: error
  quiet:
    - given: {build: {system: cmake}, group: {is_built: true}, call: {certain: true, may_be_supplied: true}}
