// The one function of the CBLAS interface that this sample calls.
#pragma once

enum CBLAS_ORDER { CblasRowMajor = 101 };
enum CBLAS_TRANSPOSE { CblasNoTrans = 111 };

extern "C" void cblas_dgemm(CBLAS_ORDER order, CBLAS_TRANSPOSE transpose_a, CBLAS_TRANSPOSE transpose_b, int m, int n,
                            int k, double alpha, const double* a, int lda, const double* b, int ldb, double beta,
                            double* c, int ldc);
