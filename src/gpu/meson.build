core_sources += files(
  'buffer.c', 'context.c', 'device.c', 'dispatch.c', 'exit.c', 'fallback.c', 'loader.c', 'pass.c',
  'program.c', 'raster.c', 'render.c', 'scene.c', 'shading.c', 'table.c', 'textures.c', 'thread.c',
  'uniforms.c',
)

# Headers only: libEGL is opened at run time.
core_deps += [
  dependency('egl', include_type: 'system').partial_dependency(compile_args: true),
  dependency('glesv2', include_type: 'system').partial_dependency(compile_args: true),
  dependency('threads'),
  cc.find_library('dl', required: false),
]
