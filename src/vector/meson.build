core_sources += files('alpha.c', 'mesh.c', 'pieces.c', 'viewport.c', 'vector.c')
