summary: nvcc's host compiler is told to use libc++, which the toolkit refuses on this processor.
each:
  group: build.groups
when: group.cuda is not None and group.is_built and group.host.id == "clang" and group.cuda.libcxx_objection is not None
severity: error
at: group.standard_library_source
message: 'nvcc {group.cuda.release} refuses the standard library of its host: {group.cuda.libcxx_objection}'
fix: Build the whole project with libstdc++, by removing -stdlib=libc++.
remedies:
  - {when: not group.standard_library_source.from_user, remove: group.standard_library_source}
why: The toolkit's headers stop when they see libc++ on x86.
symptoms: ['libc\+\+ is not supported on x86 system']
examples:
  fires:
    - {given: {group: {is_built: true, host: {id: clang}, cuda: {libcxx_objection: not supported}}}, severity: error}
  quiet:
    - {given: {group: {is_built: true, host: {id: clang}, cuda: {libcxx_objection: null}}}}
