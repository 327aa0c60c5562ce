summary: nvcc is asked to build for this machine's GPU, and sees none.
each:
  group: build.groups
when: group.cuda is not None and not group.is_trial and group.cuda.native_architecture is not None and len(group.cuda.gpu_capabilities) == 0
severity: warning
at: group.cuda.native_architecture
message: The architecture is native, but no GPU is visible, so nvcc builds for its default one
fix: Name the architecture of the GPU that will run the code in {group.cuda.native_architecture.label}, such as 80.
why: In a container build or on a login node nvcc only warns, and the kernels then run slowly or not at all.
symptoms:
  - pattern: no kernel image is available for execution
    also: Cannot find valid GPU for .-arch=native
    fix: Name the architecture of the GPU that will run the code, such as 80.
examples:
  fires:
    - {given: {group: {is_trial: false, cuda: {native_architecture: -arch=native, gpu_capabilities: []}}}, severity: warning}
  quiet:
    - {given: {group: {is_trial: false, cuda: {native_architecture: -arch=native, gpu_capabilities: [90]}}}}
