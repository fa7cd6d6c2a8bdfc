cmake_minimum_required(VERSION 3.25)
project(acme LANGUAGES CXX)

find_package(oclgen 0.1 REQUIRED)

oclgen_generate(acme-header KIND header SPECS cl_acme_blend.td ONLY cl_acme_blend OUTPUT acme.h)
oclgen_add_plugin(acme SPECS cl_acme_blend.td)
