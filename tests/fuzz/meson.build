# Each target's sources, and how many cases its seeded test runs.
fuzz_targets = {
  'ramp': [files('ramp.c'), 10000],
  'css': [files('css.c'), 10000],
  'path': [[files('path.c'), cli_path_sources], 20000],
  'table': [files('table.c'), 10000],
  'glsl': [files('glsl.c'), 5000],
  'api': [files('api.c', 'api-context.c', 'api-source.c', 'input.c'), 500],
}

# scripts/fuzz builds everything with that flag.
has_libfuzzer = ' '.join(get_option('c_args')).contains('fuzzer-no-link')

foreach name, target : fuzz_targets
  if has_libfuzzer
    executable(name, target[0], link_args: '-fsanitize=fuzzer', dependencies: [support_dep, table_dep])
  else
    seeds = name == 'api' ? '' : meson.current_source_dir() / 'seeds' / name + '.txt'
    tests += {'fuzz-' + name: executable(name, target[0], 'driver.c',
      c_args: ['-DSEEDS="@0@"'.format(seeds), '-DN_CASES=@0@'.format(target[1])],
      dependencies: [support_dep, table_dep],
    )}
  endif
endforeach
