#include "judge/cli/program.h"

int main(int argc, char** argv) { return wsjudge::run_program(argc, argv); }
