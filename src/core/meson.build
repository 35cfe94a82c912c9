core_sources += files('job.c', 'points.c', 'shading.c', 'source.c', 'uniforms.c')
