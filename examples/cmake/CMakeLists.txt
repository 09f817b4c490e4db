cmake_minimum_required(VERSION 3.20)
project(tofu_example LANGUAGES NONE)

include(../../cmake/Tofu.cmake)

set(GPU_TARGETS gfx942 CACHE STRING "The GPUs to build for")
tofu_add_library(kernels INPUTS logic ARCHITECTURES ${GPU_TARGETS} OPTIONS --logic-from nearest)
install(DIRECTORY "${kernels_LIBRARY_DIRECTORY}" DESTINATION lib/hipblaslt)
