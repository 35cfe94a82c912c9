core_sources += files('dash.c', 'flatten.c', 'joins.c', 'measure.c', 'stroker.c')
