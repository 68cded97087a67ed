#include "tenon/IR/Location.h"

#include "ContextImpl.h"

#include <unordered_set>

namespace tenon::thin {

using Form = Location::Form;
using LocationData = detail::Fields<Form, StringRef, ArrayRef<Location>>;

static Location make(Context *context, Form form, StringRef name = {},
                     ArrayRef<Location> children = {}) {
  return LocationData::get<detail::LocationKind>(context, form, name, children);
}

Form Location::getForm() const { return LocationData::read<0>(source); }
StringRef Location::getName() const { return LocationData::read<1>(source); }
ArrayRef<Location> Location::getChildren() const {
  return LocationData::read<2>(source);
}

std::optional<Location> Location::findFile() const {
  if (getForm() == Form::FileLineCol)
    return *this;
  for (Location child : getChildren())
    if (std::optional<Location> file = child.findFile())
      return file;
  return std::nullopt;
}

Location UnknownLoc::get(Context *context) {
  return make(context, Form::Unknown);
}

Location FileLineColLoc::get(Context *context, StringRef file, unsigned line,
                             unsigned column) {
  return make(context, Form::FileLineCol, file).at(line, column);
}

Location NameLoc::get(StringAttr name) {
  return get(name, UnknownLoc::get(name.getContext()));
}
Location NameLoc::get(StringAttr name, Location child) {
  return make(name.getContext(), Form::Name, name, child);
}

Location CallSiteLoc::get(Location callee, Location caller) {
  return make(callee.getContext(), Form::CallSite, {}, {callee, caller});
}

Location FusedLoc::get(Context *context, ArrayRef<Location> locations) {
  SmallVector<Location> parts;
  auto hash = [](const Location &loc) {
    return static_cast<size_t>(hash_value(loc));
  };
  std::unordered_set<Location, decltype(hash)> seen(locations.size(), hash);
  for (const Location &loc : locations)
    for (const Location &part :
         loc.getForm() == Form::Fused ? loc.getChildren() : loc)
      if (part.getForm() != Form::Unknown && seen.insert(part).second)
        parts.push_back(part);
  if (parts.size() < 2)
    return parts.empty() ? UnknownLoc::get(context) : parts.front();
  return make(context, Form::Fused, {}, parts);
}

} // namespace tenon::thin
