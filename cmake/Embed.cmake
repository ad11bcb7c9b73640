# cmake -DNAME=name -DINPUT=file -DOUTPUT=file.cpp -P Embed.cmake: writes a file's bytes as a C++ constant.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT}
     "#include \"resources/${NAME}.hpp\"\n"
     "static const unsigned char bytes[] = {${bytes}0};\n"
     "const std::string_view tapwright::resources::${NAME}{reinterpret_cast<const char*>(bytes), sizeof bytes - 1};\n")
