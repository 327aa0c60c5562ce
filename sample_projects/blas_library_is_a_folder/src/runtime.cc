#ifdef KIT_CBLAS
#include <cblas.h>
#endif

double product(double a, double b) {
  double c = 0;
#ifdef KIT_CBLAS
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 1, 1, 1, 1, &a, 1, &b, 1, 0, &c, 1);
#else
  c = a * b;
#endif
  return c;
}
