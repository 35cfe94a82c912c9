core_sources += files('gpu.c', 'grid.c', 'image.c', 'job.c', 'palette.c', 'reference.c', 'samples.c')
kernel_sources += files('kernel/grid.c')
programs += {'grid': [table_glsl, files('grid.glsl')]}
