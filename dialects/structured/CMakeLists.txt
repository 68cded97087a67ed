tenon_add_tblgen(structured-tblgen HOOKS StructuredHook.cpp)
tenon_add_dialect(TenonStructured TD Structured.td SOURCES Structured.cpp
  TBLGEN structured-tblgen)
