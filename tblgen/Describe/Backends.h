// Runs the backends that users register.

#ifndef TENON_TBLGEN_DESCRIBE_BACKENDS_H
#define TENON_TBLGEN_DESCRIBE_BACKENDS_H

#include "Describe/Catalog.h"
#include "Model/Reader.h"

#include "tenon/TableGen/Backend.h"

namespace tenon::tblgen {

struct RegisteredBackend {
  std::string flag;
  std::string description;
  Backend run;
};

ArrayRef<RegisteredBackend> registeredBackends();

std::string runBackend(const RegisteredBackend &backend, const Catalog &catalog,
                       ModelReader &reader);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DESCRIBE_BACKENDS_H
