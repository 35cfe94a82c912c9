core_sources += files('gpu.c', 'job.c', 'triangles.c', 'vector/triangles.c')
kernel_sources += files('kernel/triangles.c')
programs += {'triangles': [area_glsl, table_glsl, files('triangles.glsl')]}
