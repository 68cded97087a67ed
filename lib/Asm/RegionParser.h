// Parses ops, blocks and regions, and resolves the names in them.

#ifndef TENON_LIB_ASM_REGIONPARSER_H
#define TENON_LIB_ASM_REGIONPARSER_H

#include "Parser.h"

#include "llvm/ADT/CachedHashString.h"

namespace tenon::thin::detail {

class RegionParser {
public:
  using Operand = OpAsmParser::UnresolvedOperand;
  using Argument = OpAsmParser::Argument;

  explicit RegionParser(Parser &parser) : parser(parser) {}

  /// Parses all of the text into `block`.
  ParseResult parseTopLevel(Block &block);
  ParseResult parseRegion(Region &region, ArrayRef<Argument> args);

  ParseResult parseOperand(Operand &operand, bool allowResultNumber);
  /// Gives null after an error.
  Value resolve(const Operand &operand, Type type);
  ParseResult parseSuccessor(Block *&block);
  /// Passes a `loc(...)`, if one follows, and says where it starts.
  ParseResult skipLocation(SMLoc &start);

  Parser &parser;

private:
  using Name = llvm::CachedHashStringRef;

  /// The values of one name: an argument, or results that follow each other.
  struct Definition {
    Value first;
    unsigned count = 0;
  };
  struct ResultName {
    StringRef name;
    unsigned count;
  };
  /// The names that one region defines.
  struct Scope {
    size_t firstName = 0;
    /// Each key is the text of the first mention.
    llvm::SmallDenseMap<Name, Block *, 4> blocks;
  };
  struct ForwardUse {
    unsigned number;
    Value placeholder;
  };
  /// An alias may be defined after the location that uses it.
  struct LateLocation {
    SMLoc text;
    Operation *op;
    BlockArgument arg;
  };

  ParseResult parseOperation(Block &block);
  ParseResult parseResultNames(SmallVectorImpl<ResultName> &names);
  std::optional<OperationName> parseCustomName();
  Operation *parseCustomOperation();
  Operation *parseGenericOperation();
  ParseResult parseGenericParts(OperationState &state, Attribute &properties);

  ParseResult parseBlocks(Region &region, ArrayRef<Argument> args);
  ParseResult parseBlockLabel(Region &region, Block *&block);
  ParseResult addArgument(Block &block, const Argument &arg);
  Block *blockNamed(StringRef name);
  ParseResult endScope();

  ParseResult define(StringRef name, Definition definition);
  ParseResult finish();

  /// Each key is the text of the definition, and so tells where that is.
  llvm::DenseMap<Name, Definition> definitions;
  std::vector<Name> definedNames;
  llvm::DenseMap<Name, SmallVector<ForwardUse, 1>> forwardUses;
  /// Owns the placeholders, as its arguments.
  Block placeholders;
  /// Owns the stand-ins of blocks that are referred to before their labels.
  Region undefinedBlocks;
  SmallVector<Block *> spareBlocks;
  std::vector<Scope> scopes;
  std::vector<LateLocation> lateLocations;
  StringRef defaultDialect = "builtin";
};

} // namespace tenon::thin::detail

#endif // TENON_LIB_ASM_REGIONPARSER_H
