#include "app/commands.hpp"

int main(int argc, char** argv) { return tapwright::run_cli(argc, argv); }
