core_sources += files('alpha.c', 'mesh.c', 'pieces.c', 'sheet.c', 'vector.c')
