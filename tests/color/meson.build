foreach name : ['bands', 'chromium', 'knots', 'parse', 'ramp']
  tests += {'color-' + name: executable(name, name + '.c', dependencies: core_dep)}
endforeach
