core_sources += files('job.c', 'lattice.c', 'points.c', 'revision.c', 'shading.c', 'source.c', 'uniforms.c')
