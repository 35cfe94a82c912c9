core_sources += files('error.c', 'matrix.c', 'memory.c', 'pool.c', 'process.c', 'spare.c')

core_sources += files('os-@0@.c'.format(os))
if host_machine.system() == 'darwin'
  core_sources += files('os-macos.c')
endif
