core_sources += files('dash.c', 'flatten.c', 'joins.c', 'measure.c', 'stroke-curves.c', 'stroker.c',
                      'stubs.c')
