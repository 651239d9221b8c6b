# A user's project, which knows Ransu only as an installed package.
cmake_minimum_required(VERSION 3.20)
project(outside C)

add_executable(app fill.c)
include(manual.cmake) # the lines in docs/install.md
