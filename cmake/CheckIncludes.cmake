# cmake -DFOLDER=dir -P CheckIncludes.cmake: fails if a file includes another by a relative or absolute path.
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(file IN LISTS files)
  file(STRINGS ${file} escapes REGEX "^ *# *include *[\"<](/|[^\">]*\\.\\./)")
  if(escapes)
    message(FATAL_ERROR "${file}: name the layer, not a path: ${escapes}")
  endif()
endforeach()
