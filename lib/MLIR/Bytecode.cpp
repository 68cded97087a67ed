// Reads and writes `Properties` in the encoding of `mlir-tblgen`'s output:
// attributes by name, native properties as declared, then segment sizes.

#include "PreparedOp.h"

#include "tenon/Engine/Fields.h"
#include "tenon/MLIR/OpDefs.h"

#include "mlir/Bytecode/BytecodeImplementation.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Bytecode/Encoding.h"

namespace tenon::mlirhost {

using mlir::BytecodeOpInterface;
using mlir::DialectBytecodeReader;
using mlir::DialectBytecodeWriter;

/// Old versions hold sizes as an attribute, before the field whose position is
/// the number of attribute names that sort before the old name of the sizes.
static size_t oldSizesPosition(const OpLayout &layout, StringRef sizesName) {
  StringRef oldName = sizesName == operandSizesName ? "operand_segment_sizes"
                                                    : "result_segment_sizes";
  size_t position =
      llvm::count_if(layout.attrNames.drop_back(hasSizes(layout.operands)),
                     [&](StringRef name) { return name < oldName; });
  return std::min(position, layout.attrs.size() + layout.properties.size());
}

template <typename Codec>
[[gnu::cold, gnu::noinline]] static bool visitOldFields(const OpLayout &layout,
                                                        Codec codec) {
  size_t numAttrs = layout.attrs.size();
  bool ok = true;
  for (size_t i = 0;; ++i) {
    forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
      if (i == oldSizesPosition(layout, name))
        ok = ok && codec.oldSizes(list);
    });
    if (!ok || i == numAttrs + layout.properties.size())
      return ok;
    ok = i < numAttrs ? codec.attr(layout.attrs[i])
                      : codec.property(layout.properties[i - numAttrs]);
  }
}

/// Visits the fields in their encoded order, until a visit fails.
template <typename Stream, typename Codec>
static bool visitFields(const OpLayout &layout, Stream &stream, Codec codec) {
  if ((hasSizes(layout.operands) || hasSizes(layout.results)) &&
      stream.getBytecodeVersion() <
          mlir::bytecode::kNativePropertiesODSSegmentSize)
    return visitOldFields(layout, codec);
  for (const AttrSlot &slot : layout.attrs)
    if (!codec.attr(slot))
      return false;
  for (const PropertySlot &slot : layout.properties)
    if (!codec.property(slot))
      return false;
  return (!hasSizes(layout.operands) || codec.sizes(layout.operands)) &&
         (!hasSizes(layout.results) || codec.sizes(layout.results));
}

namespace {
struct Reader {
  bool attr(const AttrSlot &slot) {
    Attribute attr;
    if (failed(slot.kind->isRequired() ? reader.readAttribute(attr)
                                       : reader.readOptionalAttribute(attr)))
      return false;
    return !attr || storeAttr(fields, slot, attr) || reportClass(slot, attr);
  }
  [[gnu::cold, gnu::noinline]] bool reportClass(const AttrSlot &slot,
                                                Attribute attr) {
    reader.emitError() << "expected " << slot.kind->className
                       << ", but got: " << attr;
    return false;
  }
  bool property(const PropertySlot &slot) {
    return succeeded(slot.kind->encoding->read(fieldAt(fields, slot.offset),
                                               reader, reader.getContext()));
  }
  [[gnu::noinline]] bool sizes(const ValueList &list) {
    return succeeded(reader.readSparseArray(sizesOf(fields, list)));
  }
  bool oldSizes(const ValueList &list) {
    DenseI32ArrayAttr sizes;
    if (failed(reader.readAttribute(sizes)))
      return false;
    if (sizes.asArrayRef().size() > list.groups.size()) {
      reader.emitError("size mismatch for operand/result_segment_size");
      return false;
    }
    llvm::copy(sizes.asArrayRef(), sizesOf(fields, list).begin());
    return true;
  }

  DialectBytecodeReader &reader;
  void *fields;
};

struct Writer {
  bool attr(const AttrSlot &slot) {
    if (slot.kind->isRequired())
      writer.writeAttribute(loadAttr(fields, slot));
    else
      writer.writeOptionalAttribute(loadAttr(fields, slot));
    return true;
  }
  bool property(const PropertySlot &slot) {
    slot.kind->encoding->write(fieldAt(fields, slot.offset), writer,
                               op->getContext());
    return true;
  }
  bool sizes(const ValueList &list) {
    writer.writeSparseArray(sizesOf(fields, list));
    return true;
  }
  bool oldSizes(const ValueList &list) {
    writer.writeAttribute(
        DenseI32ArrayAttr::get(op->getContext(), sizesOf(fields, list)));
    return true;
  }

  DialectBytecodeWriter &writer;
  Operation *op;
  const void *fields = propertiesOf(op);
};
} // namespace

LogicalResult decodeProperties(const OpSchema &schema,
                               DialectBytecodeReader &reader,
                               OperationState &state) {
  return success(visitFields(schema.layout, reader,
                             Reader{reader, addProperties(schema, state)}));
}

[[gnu::noinline]] void encodeProperties(const OpSchema &schema, Operation *op,
                                        DialectBytecodeWriter &writer) {
  visitFields(schema.layout, writer, Writer{writer, op});
}

static constexpr BytecodeOpInterface::Concept bytecode = {
    [](DialectBytecodeReader &reader, OperationState &state) {
      return decodeProperties(PreparedOp::of(state.name).schema, reader, state);
    },
    [](auto *, Operation *op, DialectBytecodeWriter &writer) {
      const PreparedOp &own = PreparedOp::of(op->getName());
      if (own.soleAttr)
        Writer{writer, op}.attr(*own.soleAttr);
      else
        encodeProperties(own.schema, op, writer);
    }};
const TraitInfo bytecodeTrait =
    traitOf<BytecodeOpInterface::Trait, AnyOp,
            constantModel<BytecodeOpInterface, bytecode>>;

} // namespace tenon::mlirhost
