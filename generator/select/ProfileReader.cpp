// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "select/ProfileReader.h"
#include "model/Model.h"
#include "model/Spelling.h"
#include "support/JsonFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace oclgen;

static constexpr int64_t ProfileFormat = 1;
static constexpr std::array<unsigned, 7> SpirvVersions = {100, 110, 120, 130,
                                                          140, 150, 160};
/// Further from a known name than this is another extension, not a slip.
static constexpr unsigned NearMissDistance = 2;
static constexpr StringLiteral WidePointersMacro = "__LP64__";

namespace {

/// Collects every error in one profile.
class ProfileReader {
public:
  ProfileReader(StringRef Path, const Model &M, raw_ostream &Warnings)
      : Path(Path), M(M), Warnings(Warnings) {}

  Expected<Profile> read(const json::Value &Root);

private:
  void error(const Twine &Message) {
    Errors.push_back((Path + ": " + Message).str());
  }
  /// Keys may have any letter case.
  json::Object foldKeys(const json::Object &Fields);
  void checkKeys(const json::Object &Fields, ArrayRef<StringRef> Known);
  /// The index in \p Choices of the field's value; 0 after an error.
  size_t choose(const json::Object &Fields, StringRef Key,
                ArrayRef<json::Value> Choices, bool Required = false);
  unsigned version(const json::Object &Fields, StringRef Key,
                   ArrayRef<unsigned> Versions);
  std::vector<StringRef> names(const json::Object &Fields, StringRef Key);

  void readFields(const json::Object &Fields);
  void readSpirv(const json::Value &Spirv);
  void addOption(StringRef Name, bool WarnIfUnknown);
  void addPossibleFeatures();
  void checkConsistency();

  StringRef Path;
  const Model &M;
  raw_ostream &Warnings;
  std::vector<std::string> Errors;
  Profile Device;
};

} // namespace

static std::string toText(const json::Value &Value) {
  return formatv("{0}", Value);
}

json::Object ProfileReader::foldKeys(const json::Object &Fields) {
  json::Object Lower;
  for (const json::Object::value_type *Field : json::sortedElements(Fields))
    if (std::string Key = StringRef(Field->first).lower();
        !Lower.try_emplace(Key, Field->second).second)
      error(toText(Key) + " is given twice");
  return Lower;
}

/// Whether \p Given is \p Choice, in any letter case, or as clinfo prints it:
/// "FULL_PROFILE", "CL_TRUE", "64", "OpenCL C 1.2 Acme", "SPIR-V_1.0
/// SPIR-V_1.2".
static bool means(const json::Value &Given, const json::Value &Choice) {
  std::optional<StringRef> Text = Given.getAsString();
  if (!Text)
    return Given == Choice;
  StringRef Word = Text->trim();
  if (Word.consume_front_insensitive("OpenCL C "))
    Word = Word.split(' ').first;
  if (Word.starts_with_insensitive("SPIR-V_"))
    Word = Word.rsplit('_').second;
  Word.consume_back_insensitive("_PROFILE");
  Word.consume_front_insensitive("CL_");
  return Word.equals_insensitive(StringRef(toText(Choice)).trim('"'));
}

void ProfileReader::checkKeys(const json::Object &Fields,
                              ArrayRef<StringRef> Known) {
  for (const json::Object::value_type *Field : json::sortedElements(Fields))
    if (StringRef Key = Field->first; !is_contained(Known, Key))
      error("unknown field " + toText(Key) +
            Suggestion(Key).considerAll(Known).hint());
}

size_t ProfileReader::choose(const json::Object &Fields, StringRef Key,
                             ArrayRef<json::Value> Choices, bool Required) {
  const json::Value *Value = Fields.get(Key);
  for (auto [Index, Choice] : enumerate(Choices))
    if (Value && means(*Value, Choice))
      return Index;
  if (Value || Required)
    error("\"" + Key + "\" is " + (Value ? toText(*Value) : "missing") +
          "; it must be " + (Choices.size() > 1 ? "one of " : "") +
          join(map_range(Choices, toText), ", "));
  return 0;
}

unsigned ProfileReader::version(const json::Object &Fields, StringRef Key,
                                ArrayRef<unsigned> Versions) {
  std::vector<json::Value> Choices;
  for (unsigned Version : Versions)
    Choices.emplace_back(versionName(Version));
  return Versions[choose(Fields, Key, Choices, /*Required=*/true)];
}

/// The words of a string, or of a list of strings.
std::vector<StringRef> ProfileReader::names(const json::Object &Fields,
                                            StringRef Key) {
  const json::Value *Value = Fields.get(Key);
  if (!Value)
    return {};
  const json::Array *List = Value->getAsArray();
  SmallVector<StringRef> Words;
  for (const json::Value &Item :
       List ? ArrayRef(List->data(), List->size()) : ArrayRef(*Value)) {
    if (std::optional<StringRef> Text = Item.getAsString())
      SplitString(*Text, Words, " \t\r\n,");
    else
      error("\"" + Key + "\" must be a string or a list of strings, and " +
            toText(Item) + " is not");
  }
  // clinfo puts a version after each name: ":0x400000", or "0x400000 (1.0.0)".
  std::vector<StringRef> Names;
  for (StringRef Word : Words)
    if (!Word.starts_with("0x") && !Word.starts_with("("))
      Names.push_back(Word.split(':').first);
  return Names;
}

void ProfileReader::readSpirv(const json::Value &Spirv) {
  const json::Object *Fields = Spirv.getAsObject();
  if (!Fields)
    return error(R"("spirv" must be an object, such as {"version": "1.2"})");
  json::Object Lower = foldKeys(*Fields);
  Fields = &Lower;
  checkKeys(*Fields, {"version", "extensions"});
  Device.SpirvVersion = version(*Fields, "version", SpirvVersions);
  std::set<StringRef> Sorted;
  for (StringRef Name : names(*Fields, "extensions")) {
    if (Name.starts_with("SPV_") &&
        all_of(Name, [](char C) { return isAlnum(C) || C == '_'; }))
      Sorted.insert(Name);
    else
      error(toText(Name) + " is not the name of a SPIR-V extension");
  }
  Device.SpirvExtensions = {Sorted.begin(), Sorted.end()};
}

// Most names that the specs lack are of host extensions, which no compiler
// sees.
void ProfileReader::addOption(StringRef Name, bool WarnIfUnknown) {
  if (M.findOption(Name)) {
    Device.Language.Macros.emplace(Name);
    return;
  }
  Suggestion Nearest(Name);
  Nearest.considerAll(make_first_range(M.OptionsByName));
  bool NearMiss =
      !Nearest.best().empty() &&
      Nearest.best().edit_distance_insensitive(Name) <= NearMissDistance;
  if (NearMiss || WarnIfUnknown)
    Warnings << Path << ": warning: ignoring unknown name " << toText(Name)
             << Nearest.hint() << '\n';
}

void ProfileReader::readFields(const json::Object &Fields) {
  choose(Fields, "format", {ProfileFormat}, /*Required=*/true);
  // The other fields of another format may mean anything.
  if (!Errors.empty() && Fields.get("format"))
    return;
  checkKeys(Fields,
            {"format", "name", "comment", "opencl_c", "profile", "address_bits",
             "images", "extensions", "features", "spirv"});
  if (Fields.get("name") && !Fields.getString("name"))
    error("\"name\" must be a string");
  Device.Name = Fields.getString("name").value_or(sys::path::stem(Path));
  Device.Language.Version = version(Fields, "opencl_c", LanguageVersions);
  Device.Embedded = choose(Fields, "profile", {"full", "embedded"});
  Device.AddressBits = choose(Fields, "address_bits", {64, 32}) ? 32 : 64;
  if (const json::Value *Spirv = Fields.get("spirv");
      Spirv && !Spirv->getAsNull())
    readSpirv(*Spirv);

  for (StringRef Name : names(Fields, "extensions"))
    addOption(Name, /*WarnIfUnknown=*/false);
  bool AllFeatures = false;
  for (StringRef Name : names(Fields, "features")) {
    if (Name.equals_insensitive("all"))
      AllFeatures = true;
    else
      addOption(Name, /*WarnIfUnknown=*/Name.starts_with("_"));
  }

  auto &Macros = Device.Language.Macros;
  bool Images = Fields.get("images")
                    ? choose(Fields, "images", {false, true})
                    : any_of(Macros, [&](StringRef Name) {
                        return M.findOption(Name)->Needs.implies(
                            Condition::defined(ImageMacro));
                      });
  if (Images)
    Macros.emplace(ImageMacro);
  if (Device.Embedded)
    Macros.emplace(EmbeddedMacro);
  // The compiler defines this one by its target, so the device does not keep
  // it.
  if (Device.AddressBits == 64)
    Macros.emplace(WidePointersMacro);
  for (const Option *O : M.Options)
    if (O->Implied.holds(Device.Language))
      Macros.emplace(O->Name);
  Macros.erase(WidePointersMacro.str());
  if (AllFeatures)
    addPossibleFeatures();
}

void ProfileReader::addPossibleFeatures() {
  Configuration &Language = Device.Language;
  auto Has = [&](const Option *O) { return !O || O->Guard.holds(Language); };
  // One feature may open the way for another.
  for (size_t Before = SIZE_MAX;
       std::exchange(Before, Language.Macros.size()) != Language.Macros.size();)
    for (const Option *O : M.Options)
      if (!O->Extension && Has(extensionOf(M, *O)) && all_of(O->Depends, Has) &&
          O->Needs.holds(Language))
        Language.Macros.emplace(O->Name);
}

/// What is left of \p Needs once all that the device meets is taken out.
static Condition missing(Condition Needs, const Configuration &Device) {
  if (Needs.holds(Device))
    return Condition();
  SmallVector<Condition> Parts;
  for (Condition Part : Needs.operands())
    Parts.push_back(missing(Part, Device));
  if (Needs.kind() == Condition::Kind::AllOf)
    return Condition::allOf(Parts);
  if (Needs.kind() != Condition::Kind::AnyOf)
    return Needs;
  // An older version is no remedy while there is another.
  Condition SameVersion = Condition::anyOf(Parts).resolve(
      [&](Condition Test) -> std::optional<bool> {
        if (Test.kind() == Condition::Kind::Since)
          return Test.holds(Device);
        return std::nullopt;
      });
  return SameVersion.isNever() ? Condition::anyOf(Parts) : SameVersion;
}

void ProfileReader::checkConsistency() {
  const Configuration &Language = Device.Language;
  for (const Option *O : M.Options) {
    if (!Language.Macros.contains(O->Name))
      continue;
    for (const Option *Other : O->Depends)
      if (!Other->Guard.holds(Language))
        error(O->Name + " needs " + Other->Name + ", which is missing");
    if (Condition Lacks = missing(O->Needs, Language); !Lacks.isAlways())
      error(O->Name + " needs " + Lacks.toProse() +
            (Lacks.macros().contains(ImageMacro) ? " (\"images\": true)" : ""));
  }
}

Expected<Profile> ProfileReader::read(const json::Value &Root) {
  if (const json::Object *Fields = Root.getAsObject())
    readFields(foldKeys(*Fields));
  else
    error("a profile is a JSON object");
  if (Errors.empty())
    checkConsistency();

  Error All = Error::success();
  for (const std::string &Message : Errors)
    All = joinErrors(std::move(All), createStringError(Message));
  if (All)
    return All;
  return std::move(Device);
}

Expected<Profile> oclgen::readProfile(StringRef Path, const Model &M,
                                      raw_ostream &Warnings) {
  Expected<json::Value> Root = readJsonFile(Path);
  if (!Root)
    return Root.takeError();
  return ProfileReader(Path, M, Warnings).read(*Root);
}
