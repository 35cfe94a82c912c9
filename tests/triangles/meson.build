foreach name : ['cases', 'random']
  tests += {'triangles-' + name: executable('triangles-' + name, name + '.c',
    dependencies: support_dep,
  )}
endforeach
