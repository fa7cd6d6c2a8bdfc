// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A structure travels as the array of its fields, which fields() lists once
// for both directions.

#include "run/Messages.h"

#include "results/Results.h"

using namespace llvm;

namespace oclconform {
namespace {

template <typename T, typename U>
concept Is = std::is_same_v<std::remove_const_t<T>, U>;

auto fields(Is<FloatSupport> auto &F) {
  return std::tie(F.Denormals, F.InfNaN, F.RoundToNearest);
}
/// Those that a journal's fingerprint has always covered.
auto identity(Is<DeviceInfo> auto &D) {
  return std::tie(D.Platform, D.Name, D.Version, D.Driver, D.Embedded, D.Images,
                  D.AddressBits, D.MaxGroupSize, D.LocalMemory, D.Half,
                  D.Single, D.Double, D.Extensions, D.Features, D.Languages,
                  D.SpirvVersion, D.SpirvExtensions);
}
auto fields(Is<DeviceInfo> auto &D) {
  return std::tuple_cat(identity(D),
                        std::tie(D.LittleEndian, D.MaxGroupSizes,
                                 D.ConstantMemory, D.ExtensionVersions,
                                 D.ImageFormats, D.FailedQueries));
}
auto fields(Is<ImageFormat> auto &F) {
  return std::tie(F.ObjectType, F.ChannelOrder, F.ChannelType, F.Access);
}
auto fields(Is<std::pair<std::string, uint32_t>> auto &P) {
  return std::tie(P.first, P.second);
}
auto fields(Is<DeviceList> auto &L) { return std::tie(L.Devices, L.Problems); }
auto fields(Is<CheckOptions> auto &O) {
  return std::tie(O.Seed, O.GroupSize, O.Language, O.Macros);
}
auto fields(Is<Mismatch> auto &M) {
  return std::tie(M.Inputs, M.Expected, M.Actual);
}
auto fields(Is<Outcome> auto &O) {
  return std::tie(O.K, O.Method, O.Detail, O.Failure, O.Reproducers);
}

/// What a container's elements can be read into.
template <typename T> struct ElementOf {
  using Type = typename T::value_type;
};
template <typename Key, typename T> struct ElementOf<std::map<Key, T>> {
  using Type = std::pair<Key, T>;
};

template <typename T> json::Value pack(const T &From) {
  json::Array Parts;
  if constexpr (Is<T, std::string>)
    return printable(From);
  else if constexpr (Is<T, Reproducer>)
    return toJSON(From);
  else if constexpr (std::is_scalar_v<T>)
    return static_cast<uint64_t>(From);
  else if constexpr (requires { From.has_value(); })
    return From ? pack(*From) : nullptr;
  else if constexpr (requires { From.begin(); })
    for (const auto &Element : From)
      Parts.push_back(pack<typename ElementOf<T>::Type>(Element));
  else
    std::apply([&](const auto &...F) { (Parts.push_back(pack(F)), ...); },
               fields(From));
  return Parts;
}

template <typename T> bool unpack(const json::Value &V, T &To, json::Path P) {
  if constexpr (Is<T, std::string>) {
    return json::fromJSON(V, To, P);
  } else if constexpr (Is<T, Reproducer>) {
    return fromJSON(V, To, P);
  } else if constexpr (std::is_scalar_v<T>) {
    To = static_cast<T>(V.getAsUINT64().value_or(0));
    return V.getAsUINT64().has_value();
  } else if constexpr (requires { To.has_value(); }) {
    return V.getAsNull() || unpack(V, To.emplace(), P);
  } else if constexpr (requires { To.begin(); }) {
    const json::Array *Parts = V.getAsArray();
    To.clear();
    return Parts && all_of(*Parts, [&](const json::Value &Part) {
             typename ElementOf<T>::Type Element{};
             bool Good = unpack(Part, Element, P);
             To.insert(To.end(), std::move(Element));
             return Good;
           });
  } else {
    const json::Array *Parts = V.getAsArray();
    size_t Next = 0;
    return std::apply(
        [&](auto &...F) {
          return Parts && Parts->size() == sizeof...(F) &&
                 (unpack((*Parts)[Next++], F, P) && ...);
        },
        fields(To));
  }
}

} // namespace

json::Value toJSON(const DeviceInfo &Info) { return pack(Info); }
json::Value toJSON(const DeviceList &List) { return pack(List); }
json::Value identityOf(const DeviceInfo &Info) {
  return std::apply([](const auto &...F) { return json::Array{pack(F)...}; },
                    identity(Info));
}
json::Value toJSON(const CheckOptions &Options) { return pack(Options); }
json::Value toJSON(const Outcome &O) { return pack(O); }

bool fromJSON(const json::Value &V, DeviceInfo &Info, json::Path P) {
  return unpack(V, Info, P);
}
bool fromJSON(const json::Value &V, DeviceList &List, json::Path P) {
  return unpack(V, List, P);
}
bool fromJSON(const json::Value &V, CheckOptions &Options, json::Path P) {
  return unpack(V, Options, P);
}
bool fromJSON(const json::Value &V, Outcome &O, json::Path P) {
  return unpack(V, O, P);
}

} // namespace oclconform
