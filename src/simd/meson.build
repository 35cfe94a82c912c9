core_sources += files('isa.c')

# isa.h lists the same instruction sets.
isas = {
  'x86_64': {
    'sse2': [],
    'avx2': ['-mavx2', '-mfma'],
    'avx512': ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mfma'],
  },
  'aarch64': {'neon': []},
}.get(host_machine.cpu_family(), {'portable': []})

# With ASan, GCC 12 aligns a fake stack frame to 32 bytes, and stores 64-byte vectors in it.
kernel_args = ['-ffp-contract=fast']
if has_asan and cc.get_id() == 'gcc'
  kernel_args += '--param=asan-use-after-return=0'
endif

# On Windows GCC aligns the stack to 16 bytes, yet spills wider vectors with moves that need more
# (its bug 54412). binutils 2.38 can assemble those as unaligned moves, which are as fast.
if os == 'windows' and cc.get_id() == 'gcc' and host_machine.cpu_family() == 'x86_64'
  kernel_args += '-Wa,-muse-unaligned-vector-move'
endif
