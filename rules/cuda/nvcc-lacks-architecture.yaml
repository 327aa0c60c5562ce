summary: A GPU architecture is too old or too new for this nvcc.
each:
  group: build.groups
  flag: group.refused_flags
when: 'group.is_built and flag.by.id == "nvcc" and matches(flag.reason, "gpu architecture|gpu-architecture")'
severity: error
at: flag
message: 'nvcc {group.cuda.release} at {group.compiler} cannot build for an architecture of {flag.label}: {flag.reason}'
detail: It knows {group.cuda.architectures}.
fix:
  - when: 'group.cuda.other_nvcc_on_path is not None and build.system == "cmake"'
    text: >-
      PATH shows {group.cuda.other_nvcc_on_path.title}, but that is not the one in use. To use it, configure a fresh build
      folder with -DCMAKE_CUDA_COMPILER={quote(group.cuda.other_nvcc_on_path.text)}. Or take the architecture out of {flag.label}.
  - when: 'flag.variable is not None and not flag.from_user and startswith(flag.text, ["-gencode", "--generate-code", "arch="])'
    text: Take that architecture out of {flag.label}, or out of the setting from which the project makes it, or use a toolkit that has it.
  - {text: 'Take that architecture out of {flag.label}, or use a toolkit that has it.'}
once_per: [group.compiler, flag.reason]
remedies:
  - compiler: {CUDA: "{group.cuda.other_nvcc_on_path}"}
  # The project's own choice may give way to what this toolkit has. One that the user made may not.
  - each:
      listed: '[cmake.variable("CMAKE_CUDA_ARCHITECTURES")]'
      kept: '[[each for each in split(listed.text, ";") if group.cuda.with_nearest_architectures(each) == each]]'
    when: not flag.from_user and listed.set_by == "file"
    replace: listed
    with: '{kept or [group.cuda.with_nearest_architectures(split(listed.text, ";")[-1])]}'
  - {when: not flag.from_user, replace: flag, with: "{group.cuda.with_nearest_architectures(flag.text)}"}
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: Each toolkit drops old architectures and adds new ones. CUDA 12 starts at 50 and CUDA 13 at 75; 8.6 is written 86.
symptoms:
  - pattern:
      - Unsupported gpu architecture '(?P<architecture>\w+)'
      - Value '(?P<architecture>(?:sm|compute)_\w+)' is not defined for option 'gpu-(?:architecture|name)'
    message: this nvcc does not have {architecture}
    fix: Take {architecture} out of the CUDA architectures, or use a toolkit that has it.
examples:
  fires:
    - {given: {group: {is_built: true}, flag: {by: {id: nvcc}, reason: Unsupported gpu architecture compute_61}}, severity: error}
  quiet:
    - {given: {group: {is_built: true}, flag: {by: {id: nvcc}, reason: Unknown option -Wall}}}
