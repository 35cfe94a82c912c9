core_sources += files('gradient.c', 'reference.c', 'source.c', 'sweep.c')
