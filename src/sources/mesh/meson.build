core_sources += files(
  'from-cairo.c', 'job.c', 'lattice.c', 'mesh.c', 'reference.c', 'steps.c', 'vector.c',
)
kernel_sources += files('kernel/mesh.c')
