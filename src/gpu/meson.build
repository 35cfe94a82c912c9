core_sources += files(
  'buffer.c',
  'context.c',
  'device.c',
  'dispatch.c',
  'exit.c',
  'gradient.c',
  'loader.c',
  'pass.c',
  'program.c',
  'render.c',
  'scene.c',
  'stroke.c',
  'table.c',
  'thread.c',
)
core_sources += shader_headers
core_include += shader_include

# Headers only: libEGL is opened at run time.
core_deps += [
  dependency('egl', include_type: 'system').partial_dependency(compile_args: true),
  dependency('glesv2', include_type: 'system').partial_dependency(compile_args: true),
  dependency('threads'),
  cc.find_library('dl', required: false),
]
core_sources += files('triangles.c')
core_sources += files('markers.c')
core_sources += files('leftovers.c', 'raster.c', 'shading.c', 'textures.c', 'uniforms.c')
