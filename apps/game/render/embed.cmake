# cmake -DFILES=a.glsl;b.otf -DOUTPUT=out.c -P embed.cmake
# Writes each file as an array named embedded_<its name>, with a zero byte after it.
set(source "/* Written by embed.cmake. */\n")
foreach(file IN LISTS FILES)
  get_filename_component(name ${file} NAME_WE)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND source "const unsigned char embedded_${name}[] = {${bytes}0};\n")
endforeach()
file(WRITE ${OUTPUT} "${source}")
