# Writes TEMPLATE to OUTPUT with the files of SCRIPTS in place of its marker.
set(code "")
foreach(script IN LISTS SCRIPTS)
  file(READ ${script} text)
  string(APPEND code "${text}\n")
endforeach()
file(READ ${TEMPLATE} page)
string(REPLACE "/* SCRIPTS */" "${code}" page "${page}")
file(WRITE ${OUTPUT} "${page}")
