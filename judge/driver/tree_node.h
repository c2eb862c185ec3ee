// The tree of LeetCode's problems, for a file that does not define its own.
#pragma once

struct TreeNode {
  int val;
  TreeNode* left;
  TreeNode* right;
  TreeNode() : TreeNode(0) {}
  TreeNode(int value) : TreeNode(value, nullptr, nullptr) {}
  TreeNode(int value, TreeNode* lower, TreeNode* upper) : val(value), left(lower), right(upper) {}
};
