summary: nvcc splits the value of -Xcompiler or -D at commas, which cuts an option in two.
each:
  group: build.groups
when: group.cuda is not None and group.is_built and group.cuda.split_host_option is not None
severity: error
at: group.cuda.split_host_option
message: nvcc splits {group.cuda.split_host_option} at the comma, and its host refuses the piece after it
fix:
  - {when: 'startswith(group.cuda.split_host_option.text, "-D")', text: 'Write each comma as \, or define the macro in a header.'}
  - {text: 'Give one value to each flag, as in -Xcompiler=-fsanitize=address -Xcompiler=-fsanitize=undefined'}
supersedes: [compiler-rejects-flag]
remedies:
  - each: {option: "[group.cuda.split_host_option]", parts: '[split(option.text, "=")]'}
    when: len(parts) == 3
    replace: option
    with: '{[parts[0] + "=" + parts[1] + "=" + value for value in split(parts[2], ",")]}'
why: To nvcc, each of these values is a list that is separated by commas.
symptoms:
  - pattern: cannot specify .-o. with .-c., .-S. or .-E. with multiple files
    kind: usual
  - pattern: '<command.line>.* error: macro names? must be'
    also: \.cu\.o\b
    kind: usual
  - pattern:
      - linker input file not found
      - No such file or directory
    kind: ordinary
examples:
  fires:
    - {given: {group: {is_built: true, cuda: {split_host_option: '-Xcompiler=-fsanitize=address,undefined'}}}, severity: error}
  quiet:
    - {given: {group: {is_built: true, cuda: {split_host_option: null}}}}
