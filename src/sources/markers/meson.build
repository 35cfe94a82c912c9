core_sources += files('gpu.c', 'job.c', 'markers.c', 'outline.c', 'shape.c', 'stamps.c', 'vector.c')
kernel_sources += files('kernel/markers.c')
programs += {'markers': [area_glsl, bins_glsl, files('markers.glsl')]}
sorting_programs += {'place_markers': [place_glsl, files('place.glsl')]}
