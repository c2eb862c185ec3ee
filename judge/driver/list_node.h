// The list of LeetCode's problems, for a file that does not define its own.
#pragma once

struct ListNode {
  int val;
  ListNode* next;
  ListNode() : ListNode(0) {}
  ListNode(int value, ListNode* rest = nullptr) : val(value), next(rest) {}
};
