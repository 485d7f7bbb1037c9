// binary-trees.ts as a C programmer would write it, with malloc and free.
#include <stdio.h>
#include <stdlib.h>

typedef struct Tree {
  struct Tree* left;
  struct Tree* right;
} Tree;

static Tree* grow(int depth) {
  if (depth == 0) return NULL;
  Tree* tree = malloc(sizeof *tree);
  if (!tree) abort();
  tree->left = grow(depth - 1);
  tree->right = grow(depth - 1);
  return tree;
}

static long size(const Tree* tree) { return tree ? 1 + size(tree->left) + size(tree->right) : 1; }

static void release(Tree* tree) {
  if (!tree) return;
  release(tree->left);
  release(tree->right);
  free(tree);
}

static long size_of_new_tree(int depth) {
  Tree* tree = grow(depth);
  long result = size(tree);
  release(tree);
  return result;
}

int main(void) {
  const int min_depth = 4;
  const int max_depth = 17;
  long total = size_of_new_tree(max_depth + 1);
  Tree* keeper = grow(max_depth);
  for (int depth = min_depth; depth <= max_depth; depth += 2) {
    int rounds = 1 << (max_depth - depth + min_depth);
    for (int round = 0; round < rounds; round++) total += size_of_new_tree(depth);
  }
  printf("binary-trees %ld %ld\n", total, size(keeper));
  release(keeper);
  return 0;
}
