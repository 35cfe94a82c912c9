core_sources += files('check.c', 'compare.c', 'diagnose.c')
