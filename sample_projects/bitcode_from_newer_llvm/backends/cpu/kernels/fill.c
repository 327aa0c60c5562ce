void fill(float* values, int count, float value) {
  while (count--) values[count] = value;
}
