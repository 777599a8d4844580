cmake_minimum_required(VERSION 3.16)
project(SelfPlay LANGUAGES C)

find_package(Bagh 1 REQUIRED)

add_executable(self_play self_play.c)
target_link_libraries(self_play PRIVATE Bagh::shared)

if(NOT WIN32)
    add_executable(self_play_static self_play.c)
    target_link_libraries(self_play_static PRIVATE Bagh::static)
endif()
