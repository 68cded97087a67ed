// RUN: %rejects

include "Kiln.td"

// CHECK-DAG: :[[#@LINE+1]]:48: error: 'arguments' of 'kiln.wrongarguments' (WrongArguments) must have the form '(ins ...)'
def WrongArguments : KilnOp { let arguments = (outs I32:$clay); }
// CHECK-DAG: :[[#@LINE+1]]:44: error: 'results' of 'kiln.wrongresults' (WrongResults) must have the form '(outs ...)'
def WrongResults : KilnOp { let results = (ins I32:$pot); }
// CHECK-DAG: :[[#@LINE+1]]:44: error: 'regions' of 'kiln.wrongregions' (WrongRegions) must have the form '(region ...)'
def WrongRegions : KilnOp { let regions = (ins AnyRegion:$chamber); }
// CHECK-DAG: :[[#@LINE+1]]:36: error: 'successors' of 'kiln.unsetsuccessors' (UnsetSuccessors) must have the form '(successor ...)'
def UnsetSuccessors : KilnOp { let successors = ?; }

def WrongParts : KilnOp {
  // CHECK-DAG: :[[#@LINE+1]]:31: error: 'clay' in the arguments of 'kiln.wrongparts' (WrongParts) must be a type constraint, a stored attribute or a property, not '"int"'
  let arguments = (ins "int":$clay);
  // CHECK-DAG: :[[#@LINE+1]]:32: error: 'pot' in the results of 'kiln.wrongparts' (WrongParts) must be a type constraint other than VariadicOfVariadic, not 'I32Attr'
  let results = (outs I32Attr:$pot);
  // CHECK-DAG: :[[#@LINE+1]]:30: error: 'chamber' in the regions of 'kiln.wrongparts' (WrongParts) must be a region constraint, not 'I32'
  let regions = (region I32:$chamber);
  // CHECK-DAG: :[[#@LINE+1]]:42: error: 'shelf' in the successors of 'kiln.wrongparts' (WrongParts) must be a successor constraint, not 'AnyRegion'
  let successors = (successor AnyRegion:$shelf);
}

// CHECK-DAG: :[[#@LINE+1]]:5: error: op 'NoName' does not set 'opName'
def NoName : Op<KilnDialect, ?>;

// CHECK-DAG: :[[#@LINE+1]]:28: error: 'kiln.unnamed' (Unnamed) has an unnamed attribute; write 'I32Attr:$name'
def Unnamed : KilnOp { let arguments = (ins I32:$clay, I32Attr); }
// CHECK-DAG: :[[#@LINE+1]]:58: error: 'kiln.dashed' (Dashed) cannot have the name 'wet-clay', which is not an identifier
def Dashed : KilnOp { let arguments = !dag(ins, [I32], ["wet-clay"]); }

def Repeated : KilnOp {
  // CHECK-DAG: :[[#@LINE+1]]:29: note: it also names this operand
  let arguments = (ins I32:$clay,
  // CHECK-DAG: :[[#@LINE+1]]:33: error: 'kiln.repeated' (Repeated) uses the name 'clay' twice
                       I32Attr:$clay);
}

// CHECK-DAG: :[[#@LINE+1]]:82: error: 'kiln.twolists' (TwoLists) has more than one operand of variable length; add the trait AttrSizedOperandSegments or SameVariadicOperandSize
def TwoLists : KilnOp { let arguments = (ins Variadic<I32>:$pots, Optional<I32>:$lid); }
// CHECK-DAG: :[[#@LINE+1]]:87: error: 'kiln.tworesultlists' (TwoResultLists) has more than one result of variable length; add the trait AttrSizedResultSegments or SameVariadicResultSize
def TwoResultLists : KilnOp { let results = (outs Variadic<I32>:$pots, Variadic<I32>:$lids); }
// CHECK-DAG: :[[#@LINE+1]]:51: error: 'kiln.bothsizes' (BothSizes) cannot have both AttrSizedOperandSegments and SameVariadicOperandSize
def BothSizes : KilnOp<[AttrSizedOperandSegments, SameVariadicOperandSize]> {
  let arguments = (ins Variadic<I32>:$pots, Variadic<I32>:$lids);
}
// CHECK-DAG: :[[#@LINE+1]]:24: error: 'kiln.nogroups' (NoGroups) has AttrSizedResultSegments but nothing to size
def NoGroups : KilnOp<[AttrSizedResultSegments]>;

def NoSizes : KilnOp {
  // CHECK-DAG: :[[#@LINE+2]]:49: error: 'kiln.nosizes' (NoSizes) needs a DenseI32ArrayAttr named 'row_size' for the sizes of 'rows'
  // CHECK-DAG: :[[#@LINE+1]]:49: note: did you mean 'row_sizes'?
  let arguments = (ins VariadicOfVariadic<I32, "row_size">:$rows, DenseI32ArrayAttr:$row_sizes);
}

def ListFirst : KilnOp {
  // CHECK-DAG: :[[#@LINE+1]]:52: error: 'kiln.listfirst' (ListFirst) must list the variadic region 'chambers' last
  let regions = (region VariadicRegion<AnyRegion>:$chambers, AnyRegion:$flue);
  // CHECK-DAG: :[[#@LINE+1]]:64: error: 'kiln.listfirst' (ListFirst) must list the variadic successor 'shelves' last
  let successors = (successor VariadicSuccessor<AnySuccessor>:$shelves, AnySuccessor:$bin);
}

def Cone : Attr<CPred<"true">> { let defaultValue = "6"; }
// CHECK-DAG: :[[#@LINE+1]]:55: error: 'kiln.unbuildable' (Unbuildable) gives 'cone' a default, but its constraint has no constBuilderCall to build it
def Unbuildable : KilnOp { let arguments = (ins Cone:$cone); }

def Dry : NativeOpTrait<"Dry">;
def Fired : NativeOpTrait<"Fired", [Dry]>;
// CHECK-DAG: :[[#@LINE+1]]:21: error: 'kiln.early' (Early) must list the trait Dry before Fired
def Early : KilnOp<[Fired, Dry]>;

def Brittle : TypeInterface<"Brittle">;
// CHECK-DAG: :[[#@LINE+1]]:23: error: 'kiln.oftypes' (OfTypes) cannot implement 'Brittle', which is not an op interface
def OfTypes : KilnOp<[Brittle]>;

// CHECK-DAG: :[[#@LINE+1]]:31: error: 'kiln.nobuilders' (NoBuilders) skips the default builders but has no others
def NoBuilders : KilnOp { let skipDefaultBuilders = 1; }

def BadBuilders : KilnOp {
  let builders = [
    // CHECK-DAG: :[[#@LINE+1]]:51: error: 'kiln.badbuilders' (BadBuilders) has a builder whose parameter 'hours' has no default but follows one that has
    OpBuilder<(ins CArg<"int", "1">:$heat, "int":$hours)>,
    // CHECK-DAG: :[[#@LINE+1]]:29: error: 'kiln.badbuilders' (BadBuilders) has a builder whose parameter 'default' is not a valid C++ name
    OpBuilder<(ins "float":$default)>,
    // CHECK-DAG: :[[#@LINE+1]]:41: error: 'kiln.badbuilders' (BadBuilders) has a builder whose parameter 'wet' is declared twice
    OpBuilder<(ins "bool":$wet, "char":$wet)>,
    // CHECK-DAG: :[[#@LINE+1]]:25: error: parameter 'clay' in 'BadBuilders' must be a C++ type in quotes or a CArg, not 'I32'
    OpBuilder<(ins I32:$clay)>,
    // CHECK-DAG: :[[#@LINE+1]]:30: error: 'kiln.badbuilders' (BadBuilders) has a builder whose parameter 'odsState' has a name that generated code needs
    OpBuilder<(ins "double":$odsState)>
  ];
}

def Quoted : KilnOp {
  // CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.quoted' (Quoted) gives 'label' the default "a "b"", which is not one C++ string; escape its quotes, backslashes and line breaks
  let arguments = (ins DefaultValuedStrAttr<StrAttr, [{a "b"}]>:$label);
}

def Redeclared : KilnOp {
  // CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.redeclared' (Redeclared) gets the method 'getClay()' twice: from extraClassDeclaration and from the operand 'clay'
  let arguments = (ins I32:$clay, I32:$glaze);
  let extraClassDeclaration = [{
    int getClay();
    int getGlaze() const;
    template <typename T> T getGlaze();
    int getGlaze(int layer);
  }];
}
