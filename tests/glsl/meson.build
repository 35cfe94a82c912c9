foreach name : ['rewrite', 'programs']
  tests += {'glsl-' + name: executable('glsl-' + name, name + '.c', dependencies: support_dep)}
endforeach
