# Builds a program around a model, and compiles the model again whenever it changes:
#     cmake -S examples/cmake -B xor-build && cmake --build xor-build && xor-build/xor
cmake_minimum_required(VERSION 3.20)
project(xor C)

find_package(ingot REQUIRED)

add_executable(xor main.c)
ingot_add_model(xor xor.xml NAME network OPTIONS --target portable)
