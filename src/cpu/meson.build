core_sources += files('coverage.c', 'render.c')
