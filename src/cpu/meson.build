core_sources += files('bins.c', 'coverage.c', 'render.c')
