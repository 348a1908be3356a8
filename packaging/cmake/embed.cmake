# embed_file(TARGET SYMBOL FILE) builds FILE into TARGET, to be declared as
#     extern const unsigned char SYMBOL[];
#     extern const uint32_t SYMBOL_size;
# A zero byte that the size does not count follows the data.
function(embed_file target symbol file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${symbol}.c)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.c.in ${source} @ONLY)
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file})
    target_sources(${target} PRIVATE ${source})
endfunction()
