shader_support = static_library('shader-support', 'formula.c', dependencies: support_dep)

foreach name : ['dialects', 'errors', 'inputs', 'placement', 'posted', 'shade', 'uniforms']
  tests += {'shader-' + name: executable('shader-' + name, name + '.c',
    link_with: [shader_support, vector_support],
    dependencies: support_dep,
  )}
endforeach
