void scale(float* values, int count, float factor) {
  while (count--) values[count] *= factor;
}
