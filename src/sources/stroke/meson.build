core_sources += files(
  'follow.c', 'gpu.c', 'job.c', 'kept.c', 'polyline.c', 'reference.c', 'stroke.c',
  'vector/picture.c', 'vector/shape.c', 'vector/stroke.c',
)
kernel_sources += files('kernel/stroke.c')
programs += {'stroke': [table_glsl, bins_glsl, files('glsl/segment.glsl', 'glsl/stroke.glsl')]}
sorting_programs += {
  'place_stroke': [place_glsl, files('glsl/box.glsl', 'glsl/place.glsl')],
  'cut_polyline': [place_glsl, files('glsl/box.glsl', 'glsl/edges.glsl', 'glsl/joins.glsl',
                                     'glsl/polyline.glsl')],
}
