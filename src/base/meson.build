core_sources += files('error.c', 'matrix.c', 'process.c')
