core_sources += files('error.c', 'matrix.c', 'pool.c', 'process.c')
