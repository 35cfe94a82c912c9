core_sources += files('render.c')
