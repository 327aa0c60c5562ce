summary: nvcc does not find the headers of its own toolkit.
each:
  group: build.groups
when: >-
  group.cuda is not None and group.is_trial and group.is_built and not group.cuda.finds_its_headers
  and group.cuda.empty_file_error is not None
severity: error
at: group.compiler
message: '{group.compiler} does not find the headers of its toolkit: {group.cuda.empty_file_error}'
fix:
  - when: machine.real_path(group.compiler.text) != group.compiler.text
    text: Name nvcc by its real path, with -DCMAKE_CUDA_COMPILER={quote(machine.real_path(group.compiler.text))}
  - {text: 'Install the CUDA runtime''s headers (cuda-cudart-dev), or use a whole toolkit.'}
remedies:
  - compiler: {CUDA: "{machine.real_path(group.compiler.text)}"}
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: nvcc looks for its toolkit beside the path by which it was started, and does not follow a link to itself.
symptoms:
  - pattern:
      - '<command.line>.*fatal error: .?cuda_runtime\.h'
      - Could(?:n't| not) find CUDA library root
      - Failed to extract nvcc implicit link line
    fix: Name nvcc by its real path, and not by a link to it, in a toolkit that has its headers.
examples:
  fires:
    - {given: {group: {is_trial: true, is_built: true, cuda: {finds_its_headers: false, empty_file_error: No such file}}}, severity: error}
  quiet:
    - {given: {group: {is_trial: true, is_built: true, cuda: {finds_its_headers: true}}}}
