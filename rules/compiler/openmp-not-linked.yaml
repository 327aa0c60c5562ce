summary: An executable with parallel regions is compiled with -fopenmp, and linked without an OpenMP runtime.
each:
  link: build.link_trials
  group: link.groups
let:
  flag: group.last_flag(["-fopenmp", "-fno-openmp"])
when: >-
  link.kind == "executable" and flag is not None and flag.text == "-fopenmp"
  and link.word_matching("omp|openmp|parallelize|unresolved|undefined,") is None
  and any(region.certain for region in group.parallel_regions)
severity: warning
at: flag
message: '{link} is compiled with -fopenmp, but linked without it'
detail: The link fails unless the compiler drops every parallel region as unused.
fix:
  - {when: 'build.system == "bazel"', text: Add --linkopt=-fopenmp}
  - {text: 'Add target_link_options({link} PRIVATE -fopenmp)'}
why: Compile options do not reach the link, and -fopenmp is also what links the runtime.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?:GOMP_\w+|__kmpc_\w+|omp_[gs]et_)'
    fix: Link the target with OpenMP::OpenMP_CXX, or add -fopenmp to its link options.
examples:
  fires:
    - given: {link: {kind: executable, word_matching: null}, group: {last_flag: -fopenmp, parallel_regions: [{certain: true}]}}
      severity: warning
  quiet:
    - given: {link: {kind: executable, word_matching: null}, group: {last_flag: -fopenmp, parallel_regions: []}}
