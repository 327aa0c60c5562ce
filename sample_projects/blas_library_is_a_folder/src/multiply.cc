double product(double a, double b);

int main() { return product(2, 3) == 6 ? 0 : 1; }
