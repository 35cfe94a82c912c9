core_sources += files('isa.c', 'render.c')

# src/cpu/isa.c lists the same instruction sets.
isas = {
  'x86_64': {
    'sse2': [],
    'avx2': ['-mavx2', '-mfma'],
    'avx512': ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mfma'],
  },
  'aarch64': {'neon': []},
}.get(host_machine.cpu_family(), {'portable': []})

foreach isa, flags : isas
  core_libraries += static_library('cgrad-' + isa, 'kernels.c',
    c_args: [core_args, flags, '-DCG_ISA=' + isa, '-ffp-contract=fast'],
    include_directories: core_include,
    dependencies: core_deps,
    gnu_symbol_visibility: 'hidden',
  )
endforeach
