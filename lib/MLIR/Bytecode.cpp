// Reads and writes `Properties` in the encoding of `mlir-tblgen`'s output:
// attributes by name, native properties as declared, then segment sizes.

#include "tenon/MLIR/OpDefs.h"

#include "mlir/Bytecode/BytecodeImplementation.h"
#include "mlir/Bytecode/Encoding.h"

namespace tenon::mlirhost {

using mlir::DialectBytecodeReader;
using mlir::DialectBytecodeWriter;

static bool hasNativeSizes(uint64_t version) {
  return version >= mlir::bytecode::kNativePropertiesODSSegmentSize;
}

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

/// Visits the fields in their encoded order, until a visit fails.
template <typename Codec>
static LogicalResult visitFields(const OpLayout &layout, uint64_t version,
                                 Codec codec) {
  bool ok = true, isOld = !hasNativeSizes(version);
  size_t position = 0;
  auto visitOldSizes = [&] {
    forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
      if (position == oldSizesPosition(layout, name))
        ok = ok && codec.oldSizes(list);
    });
    ++position;
    return ok;
  };
  for (const AttrSlot &slot : layout.attrs)
    if ((isOld && !visitOldSizes()) || !codec.attr(slot))
      return failure();
  for (const PropertySlot &slot : layout.properties)
    if ((isOld && !visitOldSizes()) || !codec.property(slot))
      return failure();
  if (isOld)
    return success(visitOldSizes());
  forEachSizedList(layout, [&](const ValueList &list, StringRef) {
    ok = ok && codec.sizes(list);
  });
  return success(ok);
}

namespace {
struct Reader {
  bool attr(const AttrSlot &slot) {
    Attribute attr;
    if (failed(slot.kind->isRequired() ? reader.readAttribute(attr)
                                       : reader.readOptionalAttribute(attr)))
      return false;
    if (!attr || storeAttr(fields, slot, attr))
      return true;
    reader.emitError() << "expected " << slot.kind->className
                       << ", but got: " << attr;
    return false;
  }
  bool property(const PropertySlot &slot) {
    return succeeded(slot.kind->encoding->read(fieldAt(fields, slot.offset),
                                               reader, reader.getContext()));
  }
  bool sizes(const ValueList &list) {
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
    slot.kind->encoding->write(fieldAt(fields, slot.offset), writer, context);
    return true;
  }
  bool sizes(const ValueList &list) {
    writer.writeSparseArray(sizesOf(fields, list));
    return true;
  }
  bool oldSizes(const ValueList &list) {
    writer.writeAttribute(
        DenseI32ArrayAttr::get(context, sizesOf(fields, list)));
    return true;
  }

  DialectBytecodeWriter &writer;
  const void *fields;
  Context *context;
};
} // namespace

LogicalResult decodeProperties(const OpSchema &schema,
                               DialectBytecodeReader &reader,
                               OperationState &state) {
  return visitFields(schema.layout, reader.getBytecodeVersion(),
                     Reader{reader, addProperties(schema, state)});
}

void encodeProperties(const OpSchema &schema, Operation *op,
                      DialectBytecodeWriter &writer) {
  (void)visitFields(schema.layout, writer.getBytecodeVersion(),
                    Writer{writer, propertiesOf(op), op->getContext()});
}

} // namespace tenon::mlirhost
