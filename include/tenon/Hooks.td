// Lets a `.td` say which hooks complete its op classes.

#ifndef TENON_HOOKS_TD
#define TENON_HOOKS_TD

// A second base class for a dialect, op, type, attribute or enum. A generator
// that lacks one of these hooks reports an error, where it would emit
// incomplete classes.
class RequiresHooks<list<string> names> {
  list<string> requiredHooks = names;
}

#endif // TENON_HOOKS_TD
