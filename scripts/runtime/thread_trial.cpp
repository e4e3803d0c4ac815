/* Ends with status 0 if threads work. joust links it statically once for each C++ compiler, to learn
 * whether users' programs may be linked that way (bench/judging/toolchain.c). */
#include <thread>

int main() {
    int status = 1;
    std::thread([&status] { status = 0; }).join();
    return status;
}
