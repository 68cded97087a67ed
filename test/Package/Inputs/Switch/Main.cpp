bool reprint(const char *text);

int main() { return !reprint("farm.hen lays 3\nbarn.door true"); }
