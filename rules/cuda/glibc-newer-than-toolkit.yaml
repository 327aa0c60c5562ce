summary: glibc declares maths functions that the CUDA toolkit declares differently.
each:
  group: build.groups
when: >-
  group.cuda is not None and group.is_built and group.cuda.release < "13.2" and group.cuda.host_glibc >= "2.41"
  and group.cuda.empty_file_error is not None and "exception specification" in group.cuda.empty_file_error
severity: error
at: group.compiler
message: The headers of CUDA {group.cuda.release} clash with those of glibc {group.cuda.host_glibc}
detail: 'Even an empty file fails: {group.cuda.empty_file_error}'
fix:
  - {when: 'group.cuda.host_glibc == "2.41"', text: 'Use CUDA 13.0 or later, or a host compiler with an older sysroot, such as conda''s.'}
  - {text: 'Use CUDA 13.2 or later, or a host compiler with an older sysroot, such as conda''s.'}
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: glibc 2.41 adds cospi and sinpi, and 2.42 adds rsqrt, as noexcept. Older toolkits declare them without it.
symptoms:
  - exception specification is incompatible with that of previous function "(?:cospi|sinpi|rsqrt)
sources: [https://github.com/NVIDIA/cuda-samples/issues/378, https://github.com/ggml-org/llama.cpp/issues/19100]
confirmed: false
examples:
  fires:
    - given: {group: {is_built: true, cuda: {release: "12.8", host_glibc: "2.41", empty_file_error: exception specification is incompatible}}}
      severity: error
  quiet:
    - {given: {group: {is_built: true, cuda: {release: "12.8", host_glibc: "2.41", empty_file_error: null}}}}
    - {given: {group: {is_built: true, cuda: {release: "12.8", host_glibc: "2.39"}}}}
