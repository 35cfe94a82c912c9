cmake_minimum_required(VERSION 3.16)
project(outside C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(CGRAD REQUIRED IMPORTED_TARGET cgrad)

add_executable(outside main.c)
target_link_libraries(outside PkgConfig::CGRAD)
