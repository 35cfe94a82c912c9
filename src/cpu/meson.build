core_sources += files('bins.c', 'coverage.c', 'render.c')
kernel_sources += files('copy.c')
