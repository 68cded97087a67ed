#ifndef TENON_TBLGEN_AVAILABILITY_HOOKS_H
#define TENON_TBLGEN_AVAILABILITY_HOOKS_H

namespace tenon::tblgen {

/// Registers the hooks behind tenon/Availability.td. They are written against
/// the public API, like any dialect's.
void registerAvailabilityHooks();

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_AVAILABILITY_HOOKS_H
