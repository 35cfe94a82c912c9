core_sources += files('bins.c', 'capsules.c')
