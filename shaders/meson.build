embed = find_program('embed.py')

# Each program is its own files between these, and becomes NAME_glsl in NAME.glsl.h.
first_glsl = files('common.glsl', 'user.glsl')
last_glsl = files('main.glsl')

angle_glsl = files('angle.glsl')
area_glsl = files('area.glsl')
table_glsl = files('table.glsl')
programs = {'fallback': files('fallback.glsl')}
