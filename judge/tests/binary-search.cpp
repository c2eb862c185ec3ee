// Bug: The search ends when one item is left. The manual traces it.
class Solution {
 public:
  int search(vector<int>& nums, int target) {
    int lo = 0, hi = nums.size() - 1;
    while (lo < hi) {
      const int mid = (lo + hi) / 2;
      if (nums[mid] == target) return mid;
      if (nums[mid] < target) {
        lo = mid + 1;
      } else {
        hi = mid - 1;
      }
    }
    return -1;
  }
};
