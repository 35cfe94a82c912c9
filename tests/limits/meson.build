foreach name : ['documents', 'extremes', 'memory', 'refusals']
  tests += {'limits-' + name: executable(name, name + '.c', 'caps.c', dependencies: support_dep)}
endforeach
