gpu_fixture = declare_dependency(
  link_with: static_library('gpu-fixture', 'fixture.c', dependencies: core_dep),
  dependencies: core_dep,
)

foreach name : ['dispatch', 'caches', 'devices', 'faults', 'process', 'host-egl', 'host-glx', 'literal']
  tests += {'gpu-' + name: executable('gpu-' + name, name + '.c', dependencies: gpu_fixture)}
endforeach

tests += {'gpu-binner': executable('gpu-binner', 'binner.c', dependencies: support_dep)}
