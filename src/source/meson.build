core_sources += files(
  'chain-tables.c', 'chain.c', 'cone.c', 'cutter.c', 'from-pattern.c', 'gradient.c', 'linear.c',
  'link.c', 'marker-shape.c', 'markers.c', 'pen.c', 'placed-cone.c', 'points.c', 'radial.c',
  'reference.c', 'shader-uniforms.c', 'shader.c', 'source.c', 'spine.c', 'stroke-reference.c',
  'stroke.c', 'survey.c', 'sweep.c', 'triangles.c',
)
