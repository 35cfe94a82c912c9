core_sources += files('error.c', 'matrix.c', 'memory.c', 'process.c')
