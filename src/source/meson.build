core_sources += files(
  'chain.c', 'cone.c', 'linear.c', 'placed-cone.c', 'radial.c', 'chain-tables.c', 'gradient.c', 'pen.c', 'points.c', 'reference.c', 'source.c',
  'spine.c', 'stroke.c', 'stroke-reference.c', 'survey.c', 'sweep.c',
)
core_sources += files('from-pattern.c')
core_sources += files('triangles.c')
core_sources += files('markers.c')
core_sources += files('marker-shape.c')
core_sources += files('shader.c', 'shader-uniforms.c')
