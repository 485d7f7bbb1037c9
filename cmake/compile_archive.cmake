# Turns ARCHIVE, which GCC made for link-time optimisation, into machine code that any compiler can link.
# It runs when the library is installed, so that a build does not pay for it.
set(object ${ARCHIVE}.o)
execute_process(COMMAND ${COMPILER} -r -nostdlib -flto=auto -flinker-output=nolto-rel -ffunction-sections
                        -o ${object} -Wl,--whole-archive ${ARCHIVE} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${ARCHIVE})
execute_process(COMMAND ${ARCHIVER} rcs ${ARCHIVE} ${object} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${object})
