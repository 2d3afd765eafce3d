# Has PROGRAM write its own manual page and completions, in English, into the working folder.
cmake_path(GET PROGRAM STEM name)
set(ENV{LC_ALL} C.UTF-8)
set(ENV{LANGUAGE} en)
execute_process(COMMAND ${PROGRAM} --man-page OUTPUT_FILE ${name}.1 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${PROGRAM} --completion OUTPUT_FILE ${name}.bash COMMAND_ERROR_IS_FATAL ANY)
file(READ ${name}.bash script)
string(REPLACE "-" "_" function "_${name}")
string(REGEX REPLACE "complete -o default [^\n]*\n" "" script "${script}")
string(REPLACE "${function}()" "${function}_words()" script "${script}")
file(WRITE _${name} "#compdef ${name}\nautoload -U +X bashcompinit && bashcompinit\n${script}"
    "_bash_complete -o default -F ${function}_words\n")
