# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
oclgen_add_unit_tests(properties oclgen-generator)

# The same tests, and the code that they cover, under ASan and UBSan.
set(generator "${PROJECT_SOURCE_DIR}/generator")
oclgen_add_sanitized(properties address,undefined
  ConditionProperties.cpp PrototypeProperties.cpp
  "${generator}/model/Condition.cpp" "${generator}/model/ConditionText.cpp"
  "${generator}/syntax/Prototype.cpp" "${generator}/syntax/Scanner.cpp")
target_link_libraries(properties-sanitized PRIVATE GTest::gtest_main)
