core_sources += files(
  'buffer.c', 'context.c', 'device.c', 'dispatch.c', 'exit.c', 'gradient.c', 'leftovers.c',
  'loader.c', 'markers.c', 'pass.c', 'program.c', 'raster.c', 'render.c', 'scene.c', 'shading.c',
  'stroke.c', 'table.c', 'textures.c', 'thread.c', 'triangles.c', 'uniforms.c',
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
