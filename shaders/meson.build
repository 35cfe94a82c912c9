embed = find_program('embed.py')

# Each program is its own files between these, and becomes NAME_glsl in NAME.glsl.h.
first_glsl = files('common.glsl', 'user.glsl')
last_glsl = files('main.glsl')

angle_glsl = files('angle.glsl')
area_glsl = files('area.glsl')
bins_glsl = files('bins.glsl')
place_glsl = files('place.glsl')
table_glsl = files('table.glsl')
programs = {'fallback': files('fallback.glsl')}

# These shade no pixels, and are just their own files.
sorting_programs = {'binner': files('binner.glsl')}
