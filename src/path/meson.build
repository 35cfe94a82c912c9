core_sources += files('flatten.c')
