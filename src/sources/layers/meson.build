core_sources += files(
  'gpu.c', 'job.c', 'layers.c', 'reference.c', 'vector/cells.c', 'vector/layers.c',
  'vector/repeats.c',
)
kernel_sources += files('kernel/layers.c')
programs += {'layers': [angle_glsl, files('blend.glsl', 'layers.glsl')]}
