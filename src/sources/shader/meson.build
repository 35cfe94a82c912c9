core_sources += files('shader.c')
programs += {'shader': files('shader.glsl')}
