core_sources += files('error.c', 'matrix.c', 'memory.c', 'pool.c', 'process.c', 'spare.c')
