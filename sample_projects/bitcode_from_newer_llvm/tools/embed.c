#include <stdio.h>

int main(int count, char** paths) {
  FILE* from = count == 3 ? fopen(paths[1], "rb") : NULL;
  FILE* to = from ? fopen(paths[2], "w") : NULL;
  if (!to) return 1;
  for (int byte; (byte = fgetc(from)) != EOF;) fprintf(to, "%d,\n", byte);
  return fclose(to);
}
