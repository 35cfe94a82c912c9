foreach name : ['chromium', 'errors', 'meaning', 'spellings']
  tests += {'css-' + name: executable(name, name + '.c', 'picture.c', dependencies: support_dep)}
endforeach
