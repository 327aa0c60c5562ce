summary: nvcc's major version is not the one that PyTorch was built with.
each:
  group: build.groups
when: group.cuda is not None and group.cuda.pytorch_cuda_major is not None and group.cuda.pytorch_cuda_major != group.compiler.major
severity: warning
at: group.compiler
message: PyTorch was built with CUDA {group.cuda.pytorch_cuda_major}, but nvcc is {group.cuda.release}
fix: Use a CUDA {group.cuda.pytorch_cuda_major} toolkit, or install a PyTorch that was built with CUDA {group.compiler.major}.
why: The extension and PyTorch would load two CUDA runtimes. PyTorch's own extension builder refuses such a pair.
symptoms:
  - pattern: detected CUDA version \((?P<found>[\d.]+)\) mismatches the version that was used to compile\s+PyTorch \((?P<built>[\d.]+)\)
    message: nvcc is CUDA {found}, and PyTorch was built with {built}
    fix: Use a CUDA {built} toolkit, or install a PyTorch that was built with CUDA {found}.
sources: [https://github.com/pytorch/pytorch/issues/73047]
examples:
  fires:
    - {given: {group: {compiler: {major: 13}, cuda: {pytorch_cuda_major: 12}}}, severity: warning}
  quiet:
    - {given: {group: {compiler: {major: 12}, cuda: {pytorch_cuda_major: 12}}}}
    - {given: {group: {compiler: {major: 12}, cuda: {pytorch_cuda_major: null}}}}
