core_sources += files(
  'apply.c', 'backend.c', 'bake.c', 'choice.c', 'deep.c', 'drawing.c', 'image.c', 'layout.c',
  'lazy.c', 'options.c', 'pattern.c', 'pen.c', 'polyline.c', 'prepare.c', 'render.c',
  'report.c', 'shape.c', 'target.c', 'vectors.c', 'verbs.c',
)
