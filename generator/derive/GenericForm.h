// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef OCLGEN_DERIVE_GENERICFORM_H
#define OCLGEN_DERIVE_GENERICFORM_H

#include "model/Model.h"
#include "llvm/ADT/STLExtras.h"

namespace oclgen {

/// Whether \p Wide takes every call that \p O does, through generic pointers.
inline bool isGenericForm(const Overload &Wide, const Overload &O) {
  return &Wide != &O && Wide.Name == O.Name && Wide.Result == O.Result &&
         llvm::equal(Wide.Parameters, O.Parameters,
                     [](const Parameter &P, const Parameter &Q) {
                       const Type &A = *P.Ty, &B = *Q.Ty;
                       return &A == &B ||
                              (A.Space && B.Space &&
                               A.Space->StorageClass == "Generic" &&
                               B.Space->StorageClass != "UniformConstant" &&
                               std::tie(A.Element, A.Const, A.Volatile) ==
                                   std::tie(B.Element, B.Const, B.Volatile));
                     });
}

} // namespace oclgen

#endif
