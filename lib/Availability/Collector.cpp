#include "Collector.h"

using namespace tenon::availability;

namespace tenon::TENON_HOST {

static constexpr llvm::StringLiteral attrSuffix = ".target_env";

std::string getTargetEnvAttrName(const Vocabulary &vocabulary) {
  return (vocabulary.dialect + attrSuffix).str();
}

static Operation *findEnvOwner(Operation *from, StringRef name) {
  while (from && !from->getDiscardableAttr(name))
    from = from->getParentOp();
  return from;
}

Attribute lookupTargetEnv(Operation *from, const Vocabulary &vocabulary) {
  std::string name = getTargetEnvAttrName(vocabulary);
  Operation *owner = findEnvOwner(from, name);
  return owner ? owner->getDiscardableAttr(name) : Attribute();
}

static const TargetInterface *interfaceOf(Dialect *dialect) {
  return dialect ? dialect->getRegisteredInterface<TargetInterface>() : nullptr;
}

std::string Need::describe() const {
  std::string text = "needs " + clause.str();
  llvm::raw_string_ostream os(text);
  StringRef attr = attrName.empty() && !type ? clause.source : attrName;
  if (type || !attr.empty())
    os << " for ";
  if (clause.enumCase)
    os << clause.enumCase << " in ";
  if (type)
    os << "type '" << type << "'";
  else if (!attr.empty())
    os << "attribute '" << attr << "'";
  return text;
}

TargetScope &Collector::addScope(Operation *op,
                                 const TargetInterface &dialect) {
  TargetScope &scope =
      scopes.emplace_back(TargetScope{op, &dialect, &dialect.getVocabulary()});
  std::string name = getTargetEnvAttrName(*scope.vocabulary);
  scope.envOwner = findEnvOwner(op, name);
  if (!scope.envOwner)
    return scope;
  scope.env = dialect.getTargetEnv(scope.envOwner->getDiscardableAttr(name));
  if (!scope.env) {
    scope.envOwner->emitOpError()
        << "attribute '" << name << "' must be a #" << name;
    hasFailed = true;
  }
  return scope;
}

void Collector::openScopes(Operation *op) {
  const TargetInterface *own =
      op->getNumRegions() ? interfaceOf(op->getDialect()) : nullptr;
  if (own && own->isTargetScope(op))
    open.push_back(&addScope(op, *own));
  else
    own = nullptr;
  for (NamedAttribute attr : op->getDiscardableAttrs()) {
    if (attr.getName().getValue().drop_until([](char c) { return c == '.'; }) !=
        attrSuffix)
      continue;
    if (const TargetInterface *dialect = interfaceOf(attr.getNameDialect());
        dialect && dialect != own)
      open.push_back(&addScope(op, *dialect));
  }
}

/// Null after an error.
TargetScope *Collector::findScope(const Vocabulary &vocabulary,
                                  Operation *user) {
  for (TargetScope *scope : llvm::reverse(open))
    if (scope->vocabulary == &vocabulary)
      return scope;
  for (TargetScope *scope : outermost)
    if (scope->vocabulary == &vocabulary)
      return scope;
  if (const TargetInterface *dialect =
          interfaceOf(root->getContext()->getLoadedDialect(vocabulary.dialect)))
    return outermost.emplace_back(&addScope(root, *dialect));
  user->emitOpError() << "has a requirement of dialect '" << vocabulary.dialect
                      << "', which is not loaded or adds no TargetInterface";
  hasFailed = true;
  return nullptr;
}

void Collector::switchDialect(Operation *op) {
  currentDialect = op->getDialect();
  auto [entry, isNew] = seenByDialect.try_emplace(currentDialect);
  seen = &entry->second;
  if (!isNew)
    return;
  seen->dialect = interfaceOf(currentDialect);
  if (seen->dialect)
    findScope(seen->dialect->getVocabulary(), op)->isUsed = true;
}

void Collector::visitNeeds(const Requirement &requirement, const Need &user) {
  for (const Clause &clause : requirement) {
    TargetScope *scope = findScope(clause.getVocabulary(), user.op);
    if (!scope || (!wantsAll && scope->env &&
                   scope->env->hasAny(clause.getAlternatives())))
      continue;
    scope->isUsed = true;
    found(*scope, {clause, user.op, user.type, user.attrName});
  }
}

template <typename InterfaceT, typename Family>
void Collector::visitInterface(Family part, const Need &user) {
  if (auto query = llvm::dyn_cast<InterfaceT>(part)) {
    visitNeeds(query.getRequirement(), user);
    query.visitNested({[&](Type type) { visitType(type, user); },
                       [&](Attribute attr) { visitAttr(attr, user); }});
  }
}

void Collector::visitType(Type type, const Need &user) {
  if (!seen->parts.insert(type.getAsOpaquePointer()).second)
    return;
  Need here = {{}, user.op, type, {}};
  if (seen->dialect)
    visitNeeds(seen->dialect->getTypeRequirement(type), here);
  visitInterface<QueryTypeInterface>(type, here);
  if (auto shaped = llvm::dyn_cast<ir::ShapedType>(type))
    visitType(shaped.getElementType(), here);
  else if (auto function = llvm::dyn_cast<FunctionType>(type))
    for (Type each :
         llvm::concat<const Type>(function.getInputs(), function.getResults()))
      visitType(each, here);
}

void Collector::visitAttr(Attribute attr, const Need &user) {
  if (!seen->parts.insert(attr.getAsOpaquePointer()).second)
    return;
  visitInterface<QueryAttrInterface>(attr, user);
  if (auto type = llvm::dyn_cast<TypeAttr>(attr))
    visitType(type.getValue(), user);
  else if (auto array = llvm::dyn_cast<ArrayAttr>(attr))
    for (Attribute each : array)
      visitAttr(each, user);
  else if (auto dictionary = llvm::dyn_cast<DictionaryAttr>(attr))
    for (NamedAttribute each : dictionary)
      visitAttr(each.getValue(), user);
}

void Collector::visitOwn(Operation *op) {
  if (!seen || op->getDialect() != currentDialect)
    switchDialect(op);
  const Need user = {{}, op, {}, {}};
  if (auto query = llvm::dyn_cast<QueryMinVersionInterface>(op))
    visitNeeds(query.getMinVersion(), user);
  if (auto query = llvm::dyn_cast<QueryMaxVersionInterface>(op))
    visitNeeds(query.getMaxVersion(), user);
  if (auto query = llvm::dyn_cast<QueryCapabilityInterface>(op))
    visitNeeds(query.getCapabilities(), user);
  if (auto query = llvm::dyn_cast<QueryExtensionInterface>(op))
    visitNeeds(query.getExtensions(), user);

  auto visitValues = [&](auto values) {
    for (Value value : values)
      if (Type type = value.getType();
          !seen->isRecent(type.getAsOpaquePointer()))
        visitType(type, user);
  };
  visitValues(op->getOperands());
  visitValues(op->getResults());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      visitValues(block.getArguments());

  forEachInherentAttr(op, [&](StringRef name, Attribute attr) {
    if (!seen->isRecent(attr.getAsOpaquePointer()))
      visitAttr(attr, {{}, op, {}, name});
  });
}

void Collector::visit(Operation *op) {
  size_t numOuter = open.size();
  bool hasAttrs = !op->getRawDictionaryAttrs().empty();
  if (!hasAttrs && !op->getNumRegions())
    return visitOwn(op);

  openScopes(op);
  std::map<Dialect *, Seen> outerSeen;
  auto swapSeen = [&] {
    if (open.size() == numOuter)
      return;
    std::swap(outerSeen, seenByDialect);
    seen = nullptr;
  };
  swapSeen();
  visitOwn(op);
  for (NamedAttribute attr : op->getDiscardableAttrs())
    visitAttr(attr.getValue(), {{}, op, {}, attr.getName().getValue()});
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &nested : block)
        visit(&nested);
  swapSeen();
  open.truncate(numOuter);
}

void Collector::collect(Operation *top) {
  root = top;
  visit(top);
}

} // namespace tenon::TENON_HOST
