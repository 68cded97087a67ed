// What generic code may assume about a region. See docs/regions.md.

#ifndef TENON_REGIONS_TD
#define TENON_REGIONS_TD

class RegionProperty<int bitMask> {
  int mask = bitMask;
}

def SSADominance : RegionProperty<1>;
def OrderedExecution : RegionProperty<2>;
def TerminatorsRequired : RegionProperty<4>;
def UnreachableIsDead : RegionProperty<8>;
def SingleEntry : RegionProperty<16>;
def ConvergentExecution : RegionProperty<32>;

defvar CFGProperties = [SSADominance, OrderedExecution, TerminatorsRequired,
                        UnreachableIsDead, SingleEntry];

// The predicate holds the bits, since that is all that VariadicRegion keeps.
class RegionPropertiesPred<list<RegionProperty> properties, Pred pred>
    : And<[pred]> {
  int regionProperties = !foldl(0, properties, all, each, !or(all, each.mask));
}

// A region that satisfies `base`, and has just these properties.
class RegionWith<list<RegionProperty> properties, Region base = AnyRegion>
    : Region<RegionPropertiesPred<properties, base.predicate>, base.summary>;

def CFGRegion : RegionWith<CFGProperties>;
def GraphRegion : RegionWith<[]>;
def SIMTRegion : RegionWith<CFGProperties # [ConvergentExecution]>;

#endif // TENON_REGIONS_TD
