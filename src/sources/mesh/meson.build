core_sources += files(
  'cut.c', 'from-cairo.c', 'gpu.c', 'job.c', 'lattice.c', 'mesh.c', 'reference.c', 'steps.c',
  'vector.c',
)
kernel_sources += files('kernel/mesh.c')
