core_sources += files('gpu.c', 'job.c', 'triangles.c', 'vector/banded.c', 'vector/triangles.c')
kernel_sources += files('kernel/triangles.c')
programs += {'triangles': [area_glsl, bins_glsl, table_glsl, files('triangles.glsl')]}
sorting_programs += {'place_triangles': [place_glsl, files('place.glsl')]}
