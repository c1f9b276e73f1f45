# cmake -DHB_SUBSET=hb-subset -DFONT=in.otf -DSOURCES=a.c;b.c -DOUTPUT=out.otf -P subset_font.cmake
# Keeps Latin-1, common punctuation, kana, and every other character that the sources spell out.
set(text "")
foreach(source IN LISTS SOURCES)
  file(READ ${source} contents)
  string(REGEX REPLACE "[\t\r\n -~]+" "" contents "${contents}")
  string(APPEND text "${contents}")
endforeach()
file(WRITE ${OUTPUT}.txt "${text}\n")
execute_process(
  COMMAND ${HB_SUBSET} --font-file=${FONT} --output-file=${OUTPUT} --text-file=${OUTPUT}.txt
    --unicodes+=20-7E,A0-FF,2013-2014,2018-201D,2026,3000-3002,300C-300D,3041-3096,30A1-30FC
    --no-hinting --layout-features=kern --name-IDs=0,1,2,13,14 --drop-tables+=GSUB,vhea,vmtx,VORG
    --notdef-outline
  RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "hb-subset could not subset ${FONT}")
endif()
