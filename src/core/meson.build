core_sources += files('job.c', 'lattice.c', 'points.c', 'shading.c', 'source.c', 'uniforms.c')
