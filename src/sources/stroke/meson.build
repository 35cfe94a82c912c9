core_sources += files(
  'chain-tables.c', 'chain.c', 'cutter.c', 'gpu.c', 'job.c', 'link.c', 'pen.c', 'reference.c',
  'spine.c', 'stroke.c', 'survey.c', 'vector/crossings.c', 'vector/ribbon-colors.c',
  'vector/ribbon-mesh.c', 'vector/ribbon-strips.c', 'vector/ribbon.c', 'vector/stroke.c',
)
kernel_sources += files('kernel/stroke.c')
programs += {'stroke': [table_glsl, files('link.glsl', 'stroke.glsl')]}
