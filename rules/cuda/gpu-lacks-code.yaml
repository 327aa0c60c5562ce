summary: None of the chosen architectures gives code that this machine's GPU can run.
each:
  group: build.groups
let:
  gpus: group.cuda.gpu_capabilities
  choice: group.cuda.choice_without_code_for(gpus[0])
when: >-
  group.cuda is not None and not group.is_trial and group.is_built and not build.cross_compiling
  and group.cuda.driver_version is not None and len(gpus) > 0
  and all(group.cuda.choice_without_code_for(each) is not None for each in gpus)
severity: warning
at: choice
message: '{group} gets no code that runs on the GPU of this machine, whose architecture is {gpus[0]}'
fix: Unless the result is meant for another machine, add that architecture to {choice.label}.
once_per: [choice]
why: >-
  The build succeeds, and the first kernel launch fails. Machine code runs only within its generation, and PTX only on
  its own or a later one.
examples:
  fires:
    - given:
        build: {cross_compiling: false}
        group:
          is_trial: false
          is_built: true
          cuda: {driver_version: 580.178.04, gpu_capabilities: [90], choice_without_code_for: -arch=sm_100}
      severity: warning
  quiet:
    - given:
        build: {cross_compiling: false}
        group:
          is_trial: false
          is_built: true
          cuda: {driver_version: 580.178.04, gpu_capabilities: [90], choice_without_code_for: null}
    - {given: {group: {cuda: {driver_version: null}}}}
