# Turns the runtime into two C++ string literals: its C in the order that runtime.h lists, and its TypeScript.
# Usage: cmake -DFOLDER=<runtime> -P embed_runtime.cmake
function(embed output)
  set(text "")
  foreach(part ${ARGN})
    file(READ ${FOLDER}/${part} content)
    string(APPEND text "\n${content}")
  endforeach()
  file(WRITE ${output} "R\"runtime(${text})runtime\"\n")
endfunction()

file(STRINGS ${FOLDER}/runtime.h headers REGEX "^#include")
list(TRANSFORM headers REPLACE "#include \"(.*)\"" "\\1")
embed(runtime_text.inc ${headers})
file(GLOB scripts RELATIVE ${FOLDER} ${FOLDER}/prelude/*.ts)
embed(prelude_text.inc ${scripts})
