# Turns the runtime into C++ string literals: its C in the order that each runtime.h lists, and its TypeScript.
# Usage: cmake -DFOLDER=<runtime> -P embed_runtime.cmake
function(embed output)
  set(text "")
  foreach(part ${ARGN})
    file(READ ${FOLDER}/${part} content)
    string(APPEND text "\n${content}")
  endforeach()
  file(WRITE ${output} "R\"runtime(${text})runtime\"\n")
endfunction()

function(embed_headers output folder)
  file(STRINGS ${FOLDER}/${folder}runtime.h headers REGEX "^#include")
  list(TRANSFORM headers REPLACE "#include \"(.*)\"" "${folder}\\1")
  embed(${output} ${headers})
endfunction()

function(embed_scripts output folder)
  file(GLOB_RECURSE scripts RELATIVE ${FOLDER} ${FOLDER}/${folder}*.ts)
  embed(${output} ${scripts})
endfunction()

embed_headers(runtime_text.inc "")
embed_headers(general_runtime_text.inc general/)
embed_scripts(prelude_text.inc prelude/)
embed_scripts(general_prelude_text.inc general/)
