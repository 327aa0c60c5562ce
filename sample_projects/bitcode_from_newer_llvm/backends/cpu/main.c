int has_kernel(const char* name);

int main(void) { return has_kernel("scale") ? 0 : 1; }
