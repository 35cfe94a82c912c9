core_sources += files(
  'cone.c', 'field.c', 'from-pattern.c', 'gpu.c', 'gradient.c', 'linear-field.c', 'linear.c',
  'placed-cone.c', 'profile.c', 'radial-field.c', 'radial.c', 'reference.c', 'steps.c',
  'sweep-field.c', 'sweep.c', 'vector/discs.c', 'vector/fan.c', 'vector/native.c',
  'vector/sector.c',
)
kernel_sources += files('kernel/linear.c', 'kernel/radial.c', 'kernel/sweep.c')
programs += {
  'linear': files('glsl/frame.glsl', 'glsl/linear.glsl', 'glsl/gradient.glsl'),
  'radial': files('glsl/frame.glsl', 'glsl/radial.glsl', 'glsl/gradient.glsl'),
  'sweep': [angle_glsl, files('glsl/frame.glsl', 'glsl/sweep.glsl', 'glsl/gradient.glsl')],
}
