// What an online judge puts above a pasted solution: most of the library, and `using namespace`.
#include <bits/stdc++.h>
using namespace std;

struct ListNode;
struct TreeNode;
